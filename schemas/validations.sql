CREATE TABLE validations (
  run_id STRING COMMENT "The run that wrote this row. Ids sort by starting time.",
  collection STRING COMMENT "The collection's name.",
  language STRING COMMENT "ISO 639 code, from the metadata or else from --language.",
  measure STRING COMMENT "dictionary_rate, engine_confidence, estimated_similarity or jaccard.",
  band INT COMMENT "For jaccard, the measured band.",
  metric STRING COMMENT "pearson, spearman, line_*, mae, coverage; for jaccard, mean and quartiles.",
  value DOUBLE COMMENT "The metric's value.",
  n INT COMMENT "The articles behind it."
)
USING DELTA
COMMENT "How each measure that needs no truth follows similarity, and Jaccard by band, on the articles with truth.";
