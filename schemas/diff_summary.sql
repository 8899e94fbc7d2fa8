CREATE TABLE diff_summary (
  run_id STRING COMMENT "The run that wrote this row. Ids sort by starting time.",
  collection STRING COMMENT "The new collection.",
  old_collection STRING COMMENT "The collection that it is compared with.",
  level STRING COMMENT "collection, publication, decade or kind.",
  publication STRING COMMENT "The newspaper's title.",
  decade INT COMMENT "Its first year, as in 1880.",
  kind STRING COMMENT "article, advertisement, page, unassigned and so on.",
  basis STRING COMMENT "measured or estimated; or, with no change given, only_old, only_new or unscored.",
  articles BIGINT COMMENT "Articles in the group that have this basis.",
  old_similarity DOUBLE COMMENT "Mean over articles.",
  new_similarity DOUBLE COMMENT "Mean over articles.",
  change DOUBLE COMMENT "New less old; above 0 is better.",
  low DOUBLE COMMENT "Its 90% interval: lower end.",
  high DOUBLE COMMENT "Upper end.",
  better DOUBLE COMMENT "The share of the articles whose similarity rose.",
  worse DOUBLE COMMENT "The share whose similarity fell.",
  old_cer DOUBLE COMMENT "Character error rate over all their characters; measured rows only.",
  new_cer DOUBLE COMMENT "The same for the new text.",
  old_wer DOUBLE COMMENT "Word error rate over all their words; measured rows only.",
  new_wer DOUBLE COMMENT "The same for the new text.",
  estimated_change DOUBLE COMMENT "What the estimates say; on measured rows, a check of them.",
  drift DOUBLE COMMENT "How far a change of engine alone may move the estimates.",
  shortened BIGINT COMMENT "Articles that lost over a fifth of their words.",
  truth_differs BIGINT COMMENT "Articles whose two truths differ; the new one scored both sides.",
  model_differs BIGINT COMMENT "Articles whose two sides were estimated by different models."
)
USING DELTA
COMMENT "One row per group and basis, so that measured and estimated changes are never pooled.";
