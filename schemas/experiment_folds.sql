CREATE TABLE experiment_folds (
  run_id STRING COMMENT "The run that wrote this row. Ids sort by starting time.",
  experiment STRING COMMENT "The name in its file.",
  level STRING COMMENT "The version or subset of the corpus.",
  wer DOUBLE COMMENT "The level's measured word error rate; null without truth.",
  model STRING COMMENT "posthoc, slda, tot or tonpt.",
  selector STRING COMMENT "The feature selector.",
  round INT COMMENT "The split into training and test documents, the same at every level.",
  fit STRING COMMENT "A hash of all that decides the fit's result.",
  metric STRING COMMENT "r2, within_1_percent (each also with _mode), perplexity or cv_accuracy.",
  value DOUBLE COMMENT "The metric's value.",
  vocabulary INT COMMENT "Distinct words trained on.",
  tokens BIGINT COMMENT "Tokens trained on.",
  seconds DOUBLE COMMENT "How long the fit took.",
  fitted_by STRING COMMENT "The run that made the fit; later runs reuse it."
)
USING DELTA
COMMENT "One row per fit and metric, added as the fits finish.";
