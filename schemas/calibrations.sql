CREATE TABLE calibrations (
  run_id STRING COMMENT "The run that wrote this row. Ids sort by starting time.",
  collection STRING COMMENT "The collection's name.",
  language STRING COMMENT "ISO 639 code, from the metadata or else from --language.",
  articles INT COMMENT "The articles with truth that it was fitted on.",
  mae_before DOUBLE COMMENT "The shipped model's mean absolute error on them.",
  mae_after DOUBLE COMMENT "The refit's, cross-validated.",
  coverage_before DOUBLE COMMENT "The share of them inside the shipped model's 90% interval.",
  coverage_after DOUBLE COMMENT "The refit's, cross-validated.",
  kept BOOLEAN COMMENT "Whether the refit was better.",
  note STRING COMMENT "Why there was no refit.",
  model_id STRING COMMENT "As in scores.model_id.",
  model STRING COMMENT "The model, as JSON."
)
USING DELTA
COMMENT "One row per refit of a language's estimator. Audits use the newest that was kept.";
