import pytest

import ocraudit
from ocraudit.quality.estimator import estimate, estimate_batch, load_default_model

FOREIGN = {
    "Māori": "Ko te whakaaro o nga rangatira katoa o tenei motu kia tu he hui ki Waitangi a te marama nei.",
    "Welsh": "Cynhaliwyd cyfarfod yn y capel nos Lun, ac yr oedd y gynulleidfa yn fawr iawn er bod y tywydd yn wlyb.",
    "Latin": "Non est dubium quin omnes qui in hac urbe sunt pacem et concordiam cum sociis ex animo cupiant.",
    "Dutch": "Gisteren is in de raad van deze gemeente een voorstel aangenomen om het oude raadhuis te verkopen.",
    "French": "Le conseil municipal s'est réuni hier dans la salle des fêtes et il a voté le budget.",
    "German": "Der Rat hat am Montag beschlossen, dass die Brücke nicht vor dem Frühling eröffnet wird.",
    "Russian": "Вчера в городе состоялось собрание.",
    "Japanese": "昨日市議会が開かれた。",
    # No list of markers covers it.
    "Swahili": "Wananchi wengi walikusanyika jana katika uwanja mkubwa kusikiliza hotuba kuhusu maendeleo ya kilimo. "
    "Waziri alisema kwamba serikali itajenga barabara mpya katika vijiji vyote, kwa sababu wakulima "
    "wanahitaji kupeleka mazao yao sokoni. Wananchi walisema kwamba serikali lazima ijenge pia shule "
    "katika kila kijiji, kwa sababu watoto wengi wanatembea mbali sana kila siku.",
}


@pytest.mark.parametrize("name", FOREIGN)
def test_another_language_is_not_scored_as_bad_english(name):
    result = estimate(FOREIGN[name])
    assert (result.wrong_language, result.similarity, result.band) == (True, None, None)
    assert "not in the language 'en'" in result.note


@pytest.mark.parametrize("stated", ["de", "fr"])
def test_english_is_detected_when_stated_as_german_or_french(prose, stated):
    assert estimate_batch(prose.get_passages(30), load_default_model(stated)).wrong_language.all()


@pytest.mark.parametrize("rate", [0.2, 0.4, 0.6])
def test_corrupted_english_is_scored_as_bad_ocr(prose, rate):
    texts = [prose.misread_text(text, rate, seed) for seed, text in enumerate(prose.get_passages(60))]
    result = estimate_batch(texts, load_default_model("en"))
    assert not result.wrong_language.any()
    assert result.similarity.mean() < 0.9


@pytest.mark.parametrize(
    "text",
    [
        "Oats do. 2s., barley do. 3s., wheat do. 4s., rye do. 3s., beans do. 5s., peas do. 4s.",
        "Te Awamutu, Ngaruawahia, Te Kuiti, Otorohanga, Te Aroha, Paeroa, Waihi, Te Puke, Katikati.",
        "The motto of the school, which is dulce et decorum est pro patria mori, was carved over the door.",
    ],
)
def test_lists_and_quotations_are_still_english(text):
    assert not estimate(text).wrong_language


def test_no_real_english_article_is_classified_as_foreign(data):
    texts = [article.text for article in ocraudit.read(data / "pairs/overproof")]
    assert not estimate_batch(texts, load_default_model("en")).wrong_language.any()
