CREATE TABLE impact_topics (
  run_id STRING COMMENT "The run that wrote this row. Ids sort by starting time.",
  collection STRING COMMENT "The collection's name.",
  band INT COMMENT "The band that the models were fitted to.",
  topic INT COMMENT "The topic's rank by articles, from 1.",
  articles INT COMMENT "The articles whose main topic it is.",
  truth_words ARRAY<STRING> COMMENT "Its ten most probable words.",
  ocr_words ARRAY<STRING> COMMENT "Those of its match in the fit to the OCR.",
  control_words ARRAY<STRING> COMMENT "Those of its match in the other fit to the truth.",
  agreement DOUBLE COMMENT "The share of its articles whose main OCR topic is its match.",
  control_agreement DOUBLE COMMENT "The same for the control. Both are null with no articles.",
  weight DOUBLE COMMENT "Its distance from its OCR match: 1 less their top words' dot product.",
  control_weight DOUBLE COMMENT "The same for the control.",
  kl DOUBLE COMMENT "Its OCR match's divergence from it over their top 500 words, in nats.",
  control_kl DOUBLE COMMENT "The same for the control.",
  overlap DOUBLE COMMENT "The share of its top 500 words that are in its OCR match's.",
  control_overlap DOUBLE COMMENT "The same for the control. Both are null for 500 words or fewer."
)
USING DELTA
COMMENT "One row per topic of a band's first fit to the truth, with its matches in the second seed's two fits.";
