"""What is in the box, and every number that the rules use."""

from gamelib.wording import cite

# rule: components
PLAYERS = range(2, 5)  # rule: players
COLOURS = ("white", "red", "yellow", "orange", "blue", "green", "purple", "black")
STARTING_BAG = {"white": 4, "red": 4}
ROUNDS = 9
PHASES = ("black", "draw", "bonus", "trim", "powers", "progress", "sell", "buy", "refill")

POT_CAP = 7
BONUS_COLOURS = ("white", "red")
PRICES = {"white": 1, "red": 2, "yellow": 3, "orange": 4, "blue": 5, "green": 6, "purple": 7}

RED_COINS = 2
YELLOW_POINTS = 5
ORANGE_POINTS = 3  # For each other colour in the pot.
BLUE_POINTS = 3
GREEN_POINTS = 2  # For each ingredient in the pot.
PURPLE_POINTS = 14

POTION_POINTS = (0, 4, 8, 12, 15, 17, 18, 19)  # By the number of ingredients sold.
EXTRA_POINTS = 1  # For each ingredient past the end of that table.
WEAK_POINTS = 1
WEAK_STEPS = 1
FIRST_SPACE, LAST_SPACE = 1, 49
BASE_INCOME = 2
SPACES_PER_COIN = 3

PROGRESS_CARDS = (1, 2, 3, 4)
PROGRESS_THRESHOLD = 7
PROGRESS_LIMIT = 3
CARD_POINTS = 2
CARD_COINS = 2
CARD_STEPS = 2
CARD_WHITE_POINTS = 1

POTION_CARDS = {"purse": 15, "ladle": 45, "sieve": 90}  # The score that earns each.
PURSE_COINS = 4


def potion_points(ingredients: int) -> int:
    """What an intact pot of this size sells for."""
    listed = min(ingredients, len(POTION_POINTS) - 1)
    return POTION_POINTS[listed] + (ingredients - listed) * EXTRA_POINTS


def income(space: int) -> int:
    """The coins that a space of the sale track pays."""
    return BASE_INCOME + (space - FIRST_SPACE) // SPACES_PER_COIN


FIGURES = {
    "fewest": PLAYERS[0],
    "most": PLAYERS[-1],
    "colours": COLOURS,
    "whites": STARTING_BAG["white"],
    "reds": STARTING_BAG["red"],
    "rounds": ROUNDS,
    "phase_count": len(PHASES),
    "phases": tuple(f"phase-{phase}" for phase in PHASES),
    "cap": POT_CAP,
    "over_cap": POT_CAP + 1,
    "under_cap": POT_CAP - 1,
    "bonus_colours": BONUS_COLOURS,
    "prices": tuple(cite("phrases.price", colour=colour, n=n) for colour, n in PRICES.items()),
    "red_coins": RED_COINS,
    "yellow_points": YELLOW_POINTS,
    "orange_points": ORANGE_POINTS,
    "blue_points": BLUE_POINTS,
    "green_points": GREEN_POINTS,
    "purple_points": PURPLE_POINTS,
    "potion_points": POTION_POINTS[1:],
    "largest_listed": len(POTION_POINTS) - 1,
    "extra_points": EXTRA_POINTS,
    "weak_points": WEAK_POINTS,
    "weak_steps": WEAK_STEPS,
    "first_space": FIRST_SPACE,
    "last_space": LAST_SPACE,
    "base_income": BASE_INCOME,
    "spaces_per_coin": SPACES_PER_COIN,
    "piles": len(PROGRESS_CARDS),
    "threshold": PROGRESS_THRESHOLD,
    "card_limit": PROGRESS_LIMIT,
    "card_points": CARD_POINTS,
    "card_coins": CARD_COINS,
    "card_steps": CARD_STEPS,
    "card_white_points": CARD_WHITE_POINTS,
    "purse_coins": PURSE_COINS,
    **{f"{card}_at": score for card, score in POTION_CARDS.items()},
}
