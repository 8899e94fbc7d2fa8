CREATE TABLE diff_articles (
  run_id STRING COMMENT "The run that wrote this row. Ids sort by starting time.",
  collection STRING COMMENT "The new collection.",
  old_collection STRING COMMENT "The collection that it is compared with.",
  article_id STRING COMMENT "Unique within a collection, and stable across runs and moves.",
  publication STRING COMMENT "The newspaper's title.",
  decade INT COMMENT "Its first year, as in 1880.",
  kind STRING COMMENT "article, advertisement, page, unassigned and so on.",
  basis STRING COMMENT "measured or estimated; or, with no change given, only_old, only_new or unscored.",
  truth_from STRING COMMENT "both, old or new; differs where each side has its own.",
  old_words INT COMMENT "Words in the old text.",
  new_words INT COMMENT "Words in the new text.",
  old_similarity DOUBLE COMMENT "Measured or estimated, as basis says.",
  new_similarity DOUBLE COMMENT "The same for the new text.",
  change DOUBLE COMMENT "New less old; above 0 is better.",
  estimated_change DOUBLE COMMENT "What the estimates say, with truth or without."
)
USING DELTA
COMMENT "One row per article of either collection.";
