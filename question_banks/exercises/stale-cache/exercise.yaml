format: 1
order: 140
kind: fix
difficulty: medium
minutes: 10
topic: caching
demo: cache
hints:
  - >
    When the cache file exists, what does the pipeline before it still decide?
  - >
    Nothing. The file's name is all that tells one cache from another, so each
    setting must either be in the name or take effect after the cache.
  - >
    Cache `load(version)` in `f"{folder}/cache-{version}"`, and put the `map`
    after the cache.
explanation: |
  `cache(filename)` never checks what made the file. If it is there, it is
  replayed, whatever has changed in the data or the code, and it outlives the
  program.

  Name the file after everything that goes into it, and keep cheap steps that
  you are still tuning after it, so that changing them costs no new download.
  `Dataset.snapshot` keys its files on the pipeline's graph, but it too is
  blind to a source whose contents change.
