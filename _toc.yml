# Every page in book/pages, in each language. The menus' order is in rulebook/pages.py.
root: index
entries:
  - glob: en/**
  - glob: fa/**
