CREATE TABLE experiment_summary (
  run_id STRING COMMENT "The run that wrote this row. Ids sort by starting time.",
  experiment STRING COMMENT "The name in its file.",
  level STRING COMMENT "The version or subset of the corpus.",
  wer DOUBLE COMMENT "The level's measured word error rate; null without truth.",
  model STRING COMMENT "posthoc, slda, tot or tonpt.",
  selector STRING COMMENT "The feature selector.",
  metric STRING COMMENT "r2, within_1_percent (each also with _mode), perplexity or cv_accuracy.",
  mean DOUBLE COMMENT "Over the rounds.",
  standard_error DOUBLE COMMENT "Of that mean. Rounds share documents, so it is on the low side.",
  rounds INT COMMENT "The rounds in which the metric was defined.",
  p_value DOUBLE COMMENT "One-sided permutation test that it is worse than at the first level.",
  effect_size DOUBLE COMMENT "Cohen's d against the first level; negative where the value is lower.",
  lowest_worse_wer DOUBLE COMMENT "The WER from which this model, selector and metric stay worse."
)
USING DELTA
COMMENT "One row per cell of the grid and metric.";
