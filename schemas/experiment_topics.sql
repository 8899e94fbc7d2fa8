CREATE TABLE experiment_topics (
  run_id STRING COMMENT "The run that wrote this row. Ids sort by starting time.",
  experiment STRING COMMENT "The name in its file.",
  level STRING COMMENT "The version or subset of the corpus.",
  wer DOUBLE COMMENT "The level's measured word error rate; null without truth.",
  model STRING COMMENT "posthoc, slda, tot or tonpt.",
  selector STRING COMMENT "The feature selector.",
  round INT COMMENT "The split into training and test documents, the same at every level.",
  fit STRING COMMENT "A hash of all that decides the fit's result.",
  topic INT COMMENT "Its number in the fit.",
  words ARRAY<STRING> COMMENT "Its ten commonest words.",
  share DOUBLE COMMENT "Its share of all tokens.",
  profile ARRAY<DOUBLE> COMMENT "Its share of the tokens in each of 20 equal spans of time."
)
USING DELTA
COMMENT "One row per fit and topic.";
