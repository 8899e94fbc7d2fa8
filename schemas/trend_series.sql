CREATE TABLE trend_series (
  run_id STRING COMMENT "The run that wrote this row. Ids sort by starting time.",
  collection STRING COMMENT "The collection's name.",
  term STRING COMMENT "The words searched for, in lower case.",
  period INT COMMENT "Its first year.",
  articles BIGINT COMMENT "Articles in the period.",
  words BIGINT COMMENT "Words in their OCR text.",
  hits BIGINT COMMENT "Exact matches in the OCR text.",
  misread DOUBLE COMMENT "Misreadings found that are put down to the term.",
  false_hits DOUBLE COMMENT "The hits expected to be misreadings of other words.",
  raw DOUBLE COMMENT "hits over words.",
  recall DOUBLE COMMENT "The estimated share of the term's printings that the OCR read exactly.",
  printed DOUBLE COMMENT "How often the term is estimated to have been printed.",
  corrected DOUBLE COMMENT "printed over the words estimated to have been printed.",
  low DOUBLE COMMENT "Its 90% interval: lower end.",
  high DOUBLE COMMENT "Upper end.",
  basis STRING COMMENT "measured if every article was counted in its truth, mixed, or estimated."
)
USING DELTA
COMMENT "One row per term and period. Frequencies are per million words.";
