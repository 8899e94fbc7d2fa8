CREATE TABLE impact_metrics (
  run_id STRING COMMENT "The run that wrote this row. Ids sort by starting time.",
  collection STRING COMMENT "The collection's name.",
  task STRING COMMENT "The subcommand of ocraudit impact.",
  engine STRING COMMENT "The tool that did the task.",
  model STRING COMMENT "What it was given: a pipeline, the queries, a base model.",
  band INT COMMENT "The measured band; null where several are pooled.",
  bands STRING COMMENT "The bands covered, as in 2, 1-2 or all.",
  metric STRING COMMENT "The measure.",
  detail STRING COMMENT "The entity type, relation, arc length, n or k that it is for.",
  value DOUBLE COMMENT "The OCR against the truth; null if it was not measured.",
  low DOUBLE COMMENT "Its 90% interval: lower end.",
  high DOUBLE COMMENT "Upper end.",
  control DOUBLE COMMENT "For a task that draws at random, truth against truth with another seed.",
  control_low DOUBLE COMMENT "Its 90% interval: lower end.",
  control_high DOUBLE COMMENT "Upper end.",
  n BIGINT COMMENT "The articles, queries or fits behind it.",
  paper DOUBLE COMMENT "The figure in van Strien et al. (2020), where they give one.",
  note STRING COMMENT "Why it was not measured.",
  pairs BIGINT COMMENT "quality_summary.pairs for the collection, as it was then."
)
USING DELTA
COMMENT "One row per measure of what the OCR does to a task. The task's output on the truth is the reference.";
