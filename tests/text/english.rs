use yomeru::Error;

use crate::lexicon;

#[track_caller]
fn check_outcome(texts: &[&str], expected: Option<Error>) {
    let differs = |text: &&&str| lexicon().count(text).err() != expected;
    let wrong: Vec<_> = texts.iter().filter(differs).collect();
    assert!(wrong.is_empty(), "expected {expected:?} of {wrong:#?}");
}

#[test]
fn a_text_with_no_words_is_empty() {
    let texts = [
        "",
        " \r\n\t",
        "... * * *",
        "12, 13.5",
        "😀",
        "\u{feff}\u{200b}",
        "https://example.org",
    ];
    check_outcome(&texts, Some(Error::EmptyText));
}

#[test]
fn other_languages_are_refused_even_when_short() {
    let texts = [
        "El perro come en la cocina.",
        "No me gusta el chocolate.",
        "Hola, ¿cómo estás?",
        "EL GOBIERNO ANUNCIA NUEVAS MEDIDAS PARA LA CRISIS",
        "Das ist ein Test.",
        "Die Katze war in dem Haus.",
        "Gestern hat mein Bruder Brot gekauft.",
        "Je ne comprends pas la question.",
        "La situation économique internationale reste un grand problème.",
        "Il fait beau aujourd'hui.",
        "Het is een mooie dag.",
        "We hebben de hele dag in het park gespeeld.",
        "Saya suka makan nasi goreng.",
        "Pemerintah akan membangun jalan baru.",
        "Oggi il tempo è molto bello.",
        "Eu gosto de ler livros.",
        "Bugün hava çok güzel.",
        "Dzisiaj jest bardzo ładna pogoda.",
        "Jag tycker om att läsa böcker.",
        "Huomenna menemme yhdessä kauppaan.",
        "Watoto wanacheza mpira uwanjani.",
        "Tôi thích đọc sách mỗi ngày.",
        "Lorem ipsum dolor sit amet, consectetur adipiscing elit.",
        "kyou wa totemo samui desu ne",
        "今日はいい天気ですね。",
        "私は毎日 iPhone で news を読んでいます。",
        "猫",
        "오늘 날씨가 좋아요",
        "Сегодня хорошая погода.",
        "الطقس جميل اليوم",
        "วันนี้อากาศดี",
        "asdfgh qwerty zxcvb",
        "xkcdqz",
        "blorf snarp wug fleem drazzle",
    ];
    check_outcome(&texts, Some(Error::NotEnglish));
}

#[test]
fn hard_or_odd_english_is_accepted() {
    let texts = [
        "The bank sold a zorbing pass.",
        "quokka",
        "Hello",
        "I",
        "Quokkas eat spinifex.",
        "quokka, axolotl, zorbing, taffrail",
        "quokka\naxolotl\nzorbing\ntaffrail",
        "ravine perspicacity obfuscate lugubrious sesquipedalian",
        "ravine 峡谷\nmoss 苔\ncloak 外套",
        "ravine - barranco\nmoss - musgo\ncloak - capa",
        "Twas brillig, and the slithy toves did gyre and gimble in the wabe.",
        "Oksana Kowalczyk met Nguyen Van Minh in Los Angeles.",
        "Charles de Gaulle met Ludwig van Beethoven.",
        "He shrugged and said, \"C'est la vie, mon ami,\" before he left.",
        "The sign read 立入禁止, so we turned back.",
        "Phosphorylated kinases upregulate glycogenolysis in hepatocytes.",
        "It is dicult to dene the eect.",
        "We do so.",
        "per se",
        "Ben is a doctor.",
    ];
    check_outcome(&texts, None);
}
