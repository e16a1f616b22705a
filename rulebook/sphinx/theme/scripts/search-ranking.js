// Ranks rules and glossary terms for a question, in one language. It touches no page.
import MiniSearch from "minisearch";
import { fold, Vocabulary } from "search-words";

// How many times each part of an entry is counted. They share one field, so that a word found in
// every part does not outweigh the question's other words.
const PARTS = { title: 4, asks: 3, text: 2, above: 1, cases: 1, more: 1 };
const BM25 = { k: 4, b: 0.4, d: 0 };
const WEAK = 0.5; // What a word such as "what" counts for,
const GUESSED = 0.8; // and a word whose spelling we mended,
const ALIKE = 0.85; // and a word that only means the same.
const PHRASING = 1; // What the very same phrasing adds to the best match of words, which scores 1.
const FIRST = 3; // So many hits in the game that is being read come before those in any other.
const SHORTEST_SLIP = 5; // Letters, of a game's name that may be mistyped.
const TERM = 0.7; // A glossary term stands behind the rules,
const DEFINITION = 1.8; // unless the question asks for just that term.
const CANDIDATES = 30;
// In a game with no search words:
const LOOSELY_ALIKE = 0.6; // What a word counts for that only means the same,
const ALSO = 0.35; // and each further guess that the same entry meets.
const RARITY = 1.5; // The power to which a word's rarity is raised.
const HEADING = 0.3; // What it adds to have the question's words in the heading.
const FAINTEST = 0.3; // The least that a hit must meet, in words.
const MEANING = 5; // What closeness in meaning, from 0 to 1, adds to the best match of words, which scores 1.
const [REMOTE, SURELY] = [0.15, 0.35]; // The closeness that makes a hit with no word in common, and a sure one.
const FALL = 1.5; // A hit that is so far behind the best keeps a third of its score.

const termsOf = (word) => [word.root, ...word.meanings];
const unnumbered = (heading) => heading.replace(/^[\p{Nd}.)\s]+(?=\p{L})/u, "");
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

const byScore = (a, b) => b.score - a.score;
export const inOrder = (a, b) => Boolean(b.first) - Boolean(a.first) || byScore(a, b);

/** Whether two words differ by one slip: a letter more, less or other, or two changed round. */
function isNearly(one, other) {
  const at = [...one, ""].findIndex((letter, n) => letter !== other[n]);
  const same = (a, b) => one.slice(at + a) === other.slice(at + b);
  return same(1, 0) || same(0, 1) || same(1, 1) || (same(2, 2) && one[at] === other[at + 1] && one[at + 1] === other[at]);
}

export class Ranking {
  #found = new Map();

  /** `shared` is a language's `search.json`, and `games` are some games'. */
  constructor(shared, games) {
    const entries = games.flatMap(({ game, entries, near }) => entries.map((entry) => ({ game, unaided: Boolean(near), ...entry })));
    const headings = new Set(entries.flatMap(({ title, above = [] }) => [title, ...above]).map(unnumbered));
    const isContents = (cells) => cells.filter((each) => headings.has(unnumbered(each))).length > cells.length / 2;
    const fields = entries.map(({ title, untitled, above = [], text, asks, more, cases }) => ({
      title: untitled ? [] : [unnumbered(title)],
      above: above.map(unnumbered),
      text: text.split("\n").map((line) => (isContents(line.split(" · ")) ? "" : line)),
      asks,
      more,
      cases: cases.map((each) => `${each.title} ${each.ask}`),
    }));
    const alike = Object.assign({}, shared.alike, ...games.map((game) => game.alike));
    this.vocabulary = new Vocabulary({ ...shared, alike }, fields.flatMap(Object.values).flat(), games.map(({ near }) => near ?? {}));
    this.unaided = entries.some(({ unaided }) => unaided);
    const read = (text) => this.vocabulary.read(text);
    this.names = games.flatMap(({ game, names }) => names.map((name) => ({ game, words: fold(name) })));
    this.entries = entries.map((entry, id) => {
      const words = Object.entries(fields[id]).map(([field, texts]) => [field, texts.map(read)]);
      return { ...entry, words: Object.fromEntries(words) };
    });
    this.index = new MiniSearch({ fields: ["terms"], tokenize: (terms) => terms.split("|"), searchOptions: { bm25: BM25 } });
    this.entries.forEach(({ words }, id) => {
      const parts = Object.entries(PARTS).map(([part, times]) => Array(times).fill(words[part].flat().flatMap(termsOf)));
      this.index.add({ id, terms: parts.flat(2).join("|") });
    });
  }

  /**
   * The hits, best first, as `{game, anchor, rule, score, sure, first, case, line}`. The game `near` is being read.
   * `meanings` is what search-meaning.js makes of the question, if anything.
   */
  find(question, near, meanings = new Map()) {
    const { game, words } = this.#withoutName(question, near);
    const strong = words.filter((word) => !word.weak);
    const telling = strong.length ? strong : words;
    const tallies = new Map();
    for (const word of words) {
      const trust = word.guessed ? GUESSED : 1;
      for (const [id, score, share] of this.#answers(word)) {
        if (game && this.entries[id].game !== game) continue;
        const tally = tallies.get(id) ?? { id, score: 0, met: 0 };
        tally.score += score * (word.weak ? WEAK : 1) * trust;
        tally.met += telling.includes(word) ? trust * Math.min(2 * share, 1) : 0;
        tallies.set(id, tally);
      }
    }
    // A hit is sure with half of the telling words, or two. One mended word among many is no hit.
    const enough = Math.min(telling.length / 2, 2);
    const best = [...tallies.values()].filter(({ id, met }) => met >= (this.entries[id].unaided ? FAINTEST : Math.min(enough, 1))).sort(byScore);
    const isNear = ({ id }) => this.entries[id].game === near;
    const candidates = new Set([...best.slice(0, CANDIDATES), ...best.filter(isNear).slice(0, CANDIDATES)]);
    const byWords = [...candidates].map(({ id, score, met }) => ({
      ...this.#hit(this.entries[id], words, score / best[0].score),
      sure: met >= enough,
      covers: met / telling.length,
    }));
    const hits = [...byWords.filter(({ game }) => !meanings.has(game)), ...this.#withMeaning(byWords, meanings, game)].sort(byScore);
    if (!telling.some((word) => this.#isElsewhere(word, near))) {
      for (const hit of hits.filter(({ game, sure }) => sure && game === near).slice(0, FIRST)) hit.first = true;
    }
    return hits.sort(inOrder);
  }

  /** The hits in the games that have meanings, ranked by those and by words. The best scores what words alone gave. */
  #withMeaning(byWords, meanings, named) {
    const worded = byWords.filter(({ game }) => meanings.has(game));
    const hits = this.entries.flatMap(({ game, anchor, rule }) => {
      const meant = (named ?? game) === game && meanings.get(game)?.get(anchor);
      const hit = worded.find((each) => each.game === game && each.anchor === anchor);
      if (!meant || !(hit || meant.closeness >= REMOTE)) return [];
      const score = (hit ? hit.score * hit.covers : 0) + MEANING * meant.closeness;
      return { game, anchor, rule, score, sure: hit?.sure || meant.closeness >= SURELY, line: hit?.sure ? hit.line : meant.line };
    });
    hits.sort(byScore);
    const top = Math.max(FAINTEST, ...worded.map(({ score }) => score));
    const lastSure = hits.findLastIndex(({ sure }) => sure); // What stands above a sure hit is sure too.
    return hits.map((hit, n) => ({ ...hit, score: top * Math.exp((hit.score - hits[0].score) / FALL), sure: n <= lastSure }));
  }

  #hit(entry, words, share) {
    const { title, asks, cases, text } = entry.words;
    const likeness = (phrases) => phrases.map((phrase) => this.#likeness(words, phrase));
    const phrasing = Math.max(0, ...likeness([...title, ...asks]));
    const [byCase, byLine] = [cases, text].map(likeness);
    const closest = Math.max(0, ...byCase);
    const fit = share + (entry.unaided ? HEADING * phrasing : PHRASING * Math.max(phrasing, closest));
    const asTerm = phrasing === 1 ? DEFINITION : TERM * fit;
    return {
      game: entry.game,
      anchor: entry.anchor,
      rule: entry.rule,
      score: entry.rule ? fit : asTerm,
      case: closest > Math.max(phrasing, 0.3) ? byCase.indexOf(closest) : undefined,
      line: byLine.indexOf(Math.max(...byLine)),
    };
  }

  /** Whether a word, such as a character's name, is the title of a rule in another game and means nothing in this one. */
  #isElsewhere(word, near) {
    const entries = [...this.#scores(word).keys()].map((id) => this.entries[id]);
    const isTitle = ({ words }) => words.title.flat().some(({ root }) => root === word.root);
    return !word.guessed && !word.meanings.length && !/\d/.test(word.root) && entries.some(isTitle) && entries.every(({ game }) => game !== near);
  }

  /** The game that a question names, and its other words. A name alone asks how to win. */
  #withoutName(question, near) {
    const read = (text) => [...new Map(this.vocabulary.read(text).map((word) => [word.root, word])).values()];
    const typed = fold(question);
    const inRules = (word, game) => this.#search(read(word)[0]?.root ?? "").some(({ id }) => this.entries[id].game === game);
    const named = this.names.map((name) => ({ ...name, run: this.#naming(typed, name.words) })).filter(({ run }) => run);
    for (const { game, run } of named.sort((a, b) => b.run.length - a.run.length)) {
      // A name may be an ordinary word too, in its own game's rules or in those being read.
      const isWordOf = (game) => run.length === 1 && this.vocabulary.written.has(run[0]) && inRules(run[0], game);
      if (game !== near && isWordOf(near)) continue;
      if (isWordOf(game)) return { game, words: read(question) };
      const rest = read(typed.filter((word) => !run.includes(word)).join(" ") + (/\p{L}$/u.test(question) ? "" : " "));
      return { game, words: rest.length ? rest : [{ root: "~win", meanings: [] }, ...read(question)] };
    }
    return { words: read(question) };
  }

  /** The words of a question that spell a name. No ending comes off: only a long name may be a little out. */
  #naming(typed, name) {
    const whole = name.join("");
    for (let start = 0; start < typed.length; start++) {
      for (let end = start + 1; end <= Math.min(typed.length, start + name.length + 1); end++) {
        const run = typed.slice(start, end);
        const spelt = run.join("");
        const mayBeOut = Math.min(spelt.length, whole.length) >= SHORTEST_SLIP && run.length <= name.length && !this.vocabulary.written.has(spelt);
        if (spelt === whole || (mayBeOut && isNearly(spelt, whole))) return run;
      }
    }
  }

  /** How well each entry answers one word, by the word itself or one of like meaning. */
  #scores(word) {
    const { root, meanings, others = [] } = word;
    const scores = new Map();
    for (const term of [...meanings, ...others]) {
      for (const { id, score } of this.#search(term)) scores.set(id, Math.max(scores.get(id) ?? 0, ALIKE * score));
    }
    // The very word counts for more than its like, but its rarity alone must not decide.
    for (const { id, score } of this.#search(root)) {
      scores.set(id, meanings.length ? (scores.get(id) + score) / 2 / ALIKE : score);
    }
    return scores;
  }

  /** For a game with no search words: how well each entry answers a word, by any that may be meant, and how surely. */
  #guesses(word) {
    const alike = [...word.meanings, ...(word.others ?? [])].map((term) => [term, LOOSELY_ALIKE]);
    const best = new Map();
    for (const [term, share] of [[word.root, 1], ...alike, ...this.vocabulary.kin(word)]) {
      const found = this.#search(term);
      const rarity = Math.log(1 + (this.entries.length - found.length + 0.5) / (found.length + 0.5)); // As in BM25.
      for (const { id, score } of found.filter(({ id }) => this.entries[id].unaided)) {
        const [strength = 0, surest = 0] = best.get(id) ?? [];
        const own = (share * score) / rarity;
        best.set(id, [Math.max(strength, own) + ALSO * Math.min(strength, own), Math.max(surest, share)]);
      }
    }
    // The word is as rare as all of its guesses together.
    const shares = [...best.values()].map(([, share]) => share);
    const rarity = Math.log(1 + (this.entries.length * Math.max(...shares)) / sum(shares)) ** RARITY;
    return [...best].map(([id, [strength, share]]) => [id, strength * rarity, share]);
  }

  /** Each entry that answers a word, as `[id, how well, how surely]`. */
  #answers(word) {
    const aided = [...this.#scores(word)].filter(([id]) => !this.entries[id].unaided);
    return [...aided.map(([id, score]) => [id, score, 1]), ...(this.unaided ? this.#guesses(word) : [])];
  }

  #search(term) {
    if (!this.#found.has(term)) this.#found.set(term, this.index.search(term));
    return this.#found.get(term);
  }

  /** From 0 to 1: how much of the question is in the phrase, and of the phrase in the question. */
  #likeness(question, phrase) {
    const weight = (word) => {
      const entries = Math.max(...termsOf(word).map((term) => this.#search(term).length));
      return entries && (word.weak ? WEAK : 1) * Math.log(1 + this.entries.length / entries);
    };
    const share = (words, other) => {
      const terms = new Set(other.flatMap(termsOf));
      const met = words.filter((word) => termsOf(word).some((term) => terms.has(term)));
      return sum(met.map(weight)) / (sum(words.map(weight)) || 1);
    };
    return Math.sqrt(share(question, phrase) * share(phrase, question));
  }
}
