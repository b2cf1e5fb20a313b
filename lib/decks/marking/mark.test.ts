import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type Card, type DeckSettings, deckOf } from "../deck";
import { corrected, markAnswer, workedOut } from "./mark";

const cardOf = (prompt: string, ...right: string[]): Card => ({ prompt, right, wrong: [] });
const mark = (card: Card, typed: string, settings: Partial<DeckSettings> = {}) =>
  markAnswer(deckOf({ cards: [card], ...settings }), card, typed);

/** Each line is a prompt, its answer, what counts and what doesn't, parted by " :: ". Answers are parted by " ¦ ". */
function check(table: string, settings?: Partial<DeckSettings>) {
  const lines = table.trim().split("\n");
  test.each(lines.map((line) => line.trim().split(" :: ")))("%s: %s", (prompt, answer, right, wrong = "") => {
    const counts = (typed: string) => mark(cardOf(prompt, answer), typed, settings) === "right";
    const refused = [answer, ...right.split(" ¦ ")].filter((typed) => !counts(typed));
    expect({ refused, accepted: wrong.split(" ¦ ").filter(counts) }).toEqual({ refused: [], accepted: [] });
  });
}

describe("alternatives", () =>
  check(`
    rapide :: quick, fast; speedy :: fast ¦ speedy ¦ fast, quick ¦ speedy/quick ¦ fast or quick ¦ quick fast :: quick, slow ¦ qui
    en :: in, to :: in ¦ to :: into
    merci :: thanks, thank you :: thanks ¦ thank you :: you
    bitte :: please, you're welcome :: please ¦ you are welcome
    hay :: there is, there are :: there are :: there
    je vais :: I go, I am going :: I go ¦ I'm going :: going
    ¡hola! :: Hello!, Hi! :: hi ¦ hello
    gustar :: to like, please :: like ¦ to please
    parfois :: sometimes, now and then :: sometimes ¦ now and then :: then
    tout de suite :: immediately, at once, right away :: at once
    grand, grande :: tall, high :: high
    wegen :: due to, because of :: because of :: because
    coche :: car or automobile :: car ¦ automobile
    más o menos :: more or less :: More or less :: more
    Bank :: 1. bench 2. bank :: bench ¦ bank :: 1
    happy :: 高兴，快乐；愉快 :: 快乐 ¦ 愉快 ¦ 快乐、高兴 :: 高
    give up :: vt. 放弃；抛弃 :: 放弃 ¦ 抛弃 :: vt
    house :: بيت، منزل :: منزل ¦ منزل، بيت
    water :: पानी, जल :: जल
    road :: дорога, путь :: путь
    Name a noble gas :: neon, argon, xenon :: argon :: oxygen
    to go for a walk, to stroll :: dar un paseo, pasear :: pasear
    combien :: How much, how many? :: how many
    father :: 父・お父さん :: 父
    adieu :: See you later!/Bye! :: bye ¦ see you later :: see you bye
    to run :: laufen, lief, ist gelaufen :: laufen :: lief
    devoir :: to have to + infinitive :: to have to :: infinitive
    book :: كتاب ج كتب :: كتاب
    zwölf :: 12, twelve :: 12 ¦ twelve
  `));

describe("slashes", () =>
  check(`
    gris :: grey/gray :: gray ¦ gray/grey ¦ grey, gray :: greygray
    es :: he/she is :: he is ¦ she is ¦ she/he is :: he ¦ is
    se llama :: his / her name is :: his name is :: his
    toma :: he/she takes/drinks :: she takes ¦ he drinks :: drinks
    aller :: to go/to walk :: go ¦ to walk :: to
    salir :: to go out/leave :: go out ¦ to leave
    faire :: to do/make :: do ¦ to make ¦ make
    hacer la cama :: to make/do the bed :: make the bed ¦ to do the bed :: to make
    salon :: living room/lounge :: lounge ¦ living room :: living
    cat :: le chat/la chatte :: le chat ¦ la chatte :: la chat ¦ chat
    car :: el coche/carro :: el carro :: la coche
    student :: el/la estudiante :: el estudiante ¦ la estudiante :: el
    buenas :: good afternoon/evening :: good evening :: evening
    chercher :: to look at/for :: look for :: for
    un :: a/an :: a ¦ an
    je :: I/me :: I ¦ me
    c'est :: it is/it's :: it's ¦ it is :: its
    shop :: магазин / лавка :: лавка
    I :: 私/僕 :: 僕
    Unit of speed :: m/s :: m / s :: m ¦ s ¦ ms
    Unit of density :: kg/m³ :: kg/m3 ¦ kg/m^3 :: kg
    Unit of pace :: km/hr :: KM/HR :: km ¦ hr
    Formula for speed :: distance/time :: distance / time :: time ¦ time/distance
    Christmas :: 25/12 :: 25 / 12 :: 25 ¦ 12/25
  `));

describe("brackets and endings", () =>
  check(`
    la carte :: map (of a town, a country) :: map ¦ map of a town :: a country ¦ map (of mars)
    boire :: (to) drink :: drink ¦ to drink :: to ¦ the drink
    ihr :: you [plural] :: you :: plural
    correr :: run (verb/noun) :: run :: noun
    banco :: bank (money)/bench (park) :: bank ¦ bench :: park ¦ money
    saveur :: flavo(u)r :: flavor ¦ flavour :: u
    tired :: fatigué(e)(s) :: fatigué ¦ fatiguée ¦ fatigués ¦ fatiguées :: e
    neighbour :: un(e) voisin(e) :: un voisin ¦ une voisine :: un voisine ¦ une voisin
    teacher :: el/la profesor/a :: el profesor ¦ la profesora :: la profesor ¦ el profesora
    singer :: le/la chanteur/chanteuse :: le chanteur ¦ la chanteuse :: la chanteur
    tall :: alto/a :: alto ¦ alta ¦ alto(a) ¦ alto, alta :: a ¦ altoa
    short :: bajo(a) :: baja :: bajoa
    good :: bueno/a/os/as :: buenas ¦ buenos :: os ¦ as
    red :: rojo, -a :: rojo ¦ roja :: a ¦ -a
    blond :: rubi@ :: rubio ¦ rubia
    English :: inglés/esa :: inglesa :: esa
    serious :: sérieux/euse :: sérieuse :: euse
    sporty :: sportif (-ive) :: sportif ¦ sportive :: ive
    actor :: acteur/trice :: actrice :: trice
    good :: bon/ne :: bon ¦ bonne :: ne
    best :: meilleur(e) :: meilleure
    pupil :: der/die Schüler/in :: der Schüler ¦ die Schülerin :: in ¦ der Schülerin
    teacher :: Lehrer*in :: Lehrer ¦ Lehrerin
    table :: der Tisch, -e :: der Tisch :: e ¦ -e ¦ Tisch ¦ die Tisch ¦ der Tische
    tree :: der Baum, ¨-e :: der Baum :: e
    window :: das Fenster, - :: das Fenster :: -
    chair :: Stuhl, der :: Stuhl ¦ der Stuhl :: der ¦ die Stuhl
    new :: новый, -ая, -ое :: новый ¦ новая ¦ новое :: ая
    to wash :: laver (se) :: se laver :: se
    to be called :: (s')appeler :: s'appeler ¦ appeler
    study :: 勉強（する） :: 勉強 ¦ 勉強する :: する
    dog :: 犬（いぬ） :: 犬 ¦ いぬ
    l'UE :: European Union (EU) :: EU ¦ european union
    le métro :: underground (UK) :: underground :: UK
    a little :: 一点(儿) :: 一点 ¦ 一点儿 :: 儿
    helfen :: to help sb. :: help ¦ to help somebody ¦ help someone :: sb
    house :: maison nf :: maison :: nf
    Slaked lime :: Ca(OH)₂ :: Ca(OH)2 :: Ca2 ¦ CaOH2
    Rust :: iron(III) oxide :: iron (III) oxide :: iron oxide
    Factorise 2x + 2 :: 2(x + 1) :: 2(x+1) :: 2 ¦ 2x+1
    Factorise :: (x + 1)(x − 2) :: (x+1)(x-2) :: x+1 ¦ (x+1)
    Derive sin :: cos(x) :: cos x :: cos
  `));

describe("English to, a, an and the", () =>
  check(`
    lire :: to read :: read :: to ¦ the read
    la pomme :: the apple :: apple :: an apple ¦ the
    el libro :: book :: the book ¦ a book :: to book
    chanter :: sing :: to sing
    ihm :: to him :: To him :: him
    the house :: a casa :: A casa :: casa
    sometimes :: a veces :: A veces :: veces
    the cat :: die Katze :: die katze :: Katze ¦ der Katze
    Le ciel est bleu. :: The sky is blue. :: the sky is blue :: sky is blue
    For eyesight :: vitamin A :: Vitamin a :: vitamin
  `));

describe("sentences", () =>
  check(`
    Sí, por favor :: Yes, please :: yes please ¦ Yes, please! :: yes ¦ please ¦ please, yes
    non merci :: no, thank you :: no thank you :: no ¦ thank you
    Ça va bien :: I'm fine, thanks :: I am fine thanks :: thanks
    Hello, how are you? :: Hola, ¿cómo estás? :: hola cómo estás :: hola ¦ cómo estás
    I know that he is coming :: Ich weiß, dass er kommt :: ich weiss dass er kommt :: ich weiß
    Il pleut, je reste :: it is raining, I am staying :: it's raining I'm staying :: it is raining
    Viens ici Paul :: Come here, Paul. :: come here paul :: Paul
    Hello, I am Li :: 你好，我是小李。 :: 你好我是小李 :: 你好
    It's raining, let's go home :: 下雨了，回家吧 :: 下雨了回家吧 :: 回家吧
    Bonjour madame Li :: Good morning, Mrs Li :: good morning mrs li :: Mrs Li
    Yes it is :: はい、そうです :: はいそうです :: はい
    How are you? :: كيف حالك؟ :: كيف حالك
    me llamo :: my name is... :: my name is ¦ My name is…
    ward :: ～区 :: 区
    evaporation :: when a liquid is heated, it turns into a gas :: When a liquid is heated it turns into a gas. :: it turns into a gas
    Shorten "do not" :: don't :: don’t :: do not ¦ dont
    nous sommes :: we're :: we are :: were
    glace :: ice-cream :: ice cream ¦ icecream ¦ "ice cream"
    Which mark ends a question? :: ? :: ？ :: ! ¦ .
    A language :: C++ :: c++ :: C
  `));

describe("lists that are given whole", () =>
  check(`
    Italy's flag :: green, white and red :: red, green and white ¦ green white red ¦ white, red, green :: green ¦ white and red ¦ green, green, red ¦ green, white, red, blue
    bandera :: rojo, amarillo y azul :: azul, rojo, amarillo :: rojo
    Name the three states of matter :: solid, liquid, gas :: gas, solid and liquid :: gas ¦ solid, gas
    What are the Baltic states? :: Estonia, Latvia, Lithuania :: Latvia, Lithuania, Estonia :: Latvia
    Colours of the Irish flag :: green, white, orange :: orange, white, green :: white
    Name two metals :: iron, tin, lead :: tin and iron :: tin
    What is water made of? :: hydrogen and oxygen :: oxygen and hydrogen ¦ hydrogen & oxygen :: oxygen
    Put these in order of size :: ant, cat, cow :: ant cat cow :: cow, cat, ant ¦ ant
    boire :: drink, drank, drunk :: drink drank drunk :: drunk ¦ drink, drunk, drank
    Vowels :: a, e, i, o, u :: a e i o u ¦ u, o, i, e, a :: a
    31 :: treinta y uno :: Treinta y uno :: uno y treinta ¦ treinta
    Count on in twos :: 2, 4, 6 :: 2,4,6 ¦ 2 4 6 :: 2 ¦ 246 ¦ 6, 4, 2
    Factors of 10 :: 1, 2, 5, 10 :: 10, 5, 2, 1 :: 1, 2, 5
    Solve x² = 9 :: x = 3, x = -3 :: x=-3, x=3 ¦ 3, -3 :: x = 3
    The point :: (3, -4) :: (3,-4) ¦ 3, -4 :: 3 ¦ (-4, 3) ¦ (3, 4)
    Where is the Louvre? :: Paris, France :: Paris ¦ paris france :: France
    Moon landing :: July 20, 1969 :: july 20 1969 :: 1969 ¦ July 20
  `));

describe("numbers", () =>
  check(`
    n :: 7.25 :: 7,25 ¦ 7.250000 ¦ ٧٫٢٥ :: 725 ¦ 25 ¦ 7
    n :: 0.125 :: 0,125 ¦ .125 :: 125
    n :: 12,500 :: 12500 ¦ 12.500 ¦ 12 500 ¦ 12'500 :: 12 ¦ 12.5 ¦ 500
    n :: 1,234.5 :: 1234,5 ¦ 1.234,5 :: 12345
    n :: 100000 :: 1,00,000 ¦ १००००० ¦ 100000. ¦ 100000! :: 100
    n :: −8 :: -8 ¦ - 8 :: 8 ¦ +8
    n :: 2¾ :: 2 3/4 :: 23/4 ¦ 2
    n :: ¼ :: 1/4 :: 14 ¦ 4 ¦ 4/1
    n :: 10³ :: 10^3 :: 103
    n :: x² :: x^2 :: x2 ¦ x
    n :: a-b :: a - b :: ab
    n :: -x :: −x :: x
    n :: 9 cm² :: 9cm2 ¦ 9 cm^2 :: 9 cm ¦ 9
    n :: 30% :: 30 % :: 30
    n :: £1.50 :: £1,50 ¦ 1.50 £ :: £150 ¦ $1.50
    n :: 45° :: 45º :: 450
    n :: 9:05 :: 09:05 :: 905 ¦ 9:5
    n :: 3 × 4 :: 3x4 ¦ 3*4 :: 34
    n :: 007 :: ００７ :: 7
    n :: 6! :: 6! :: 6
    n :: 1/4, 0.25, 25% :: 25% ¦ .25 :: 25
    n :: 1/4 or 0.25 :: 0.25 ¦ 1/4 :: 4
    n :: H₂O :: h2o :: HO
    n :: Cl⁻ :: Cl- :: Cl
    How many legs has a spider? :: 8 legs :: 8 :: 6 ¦ legs
    How many days are in May? :: 31 :: 31 days :: 31 weeks
  `));

describe("letters", () => {
  check(`
    heart :: cœur :: coeur
    city :: İzmir :: izmir
    countryside :: kır :: KIR :: kir
    six :: șase :: şase
    water :: l'eau :: l’eau :: leau
    hello :: nǐ hǎo :: ni3 hao3 ¦ nǐhǎo :: ni2 hao3
    key :: かぎ :: かぎ。 :: かき
    coffee :: コーヒー :: ｺｰﾋｰ :: コヒ
    road :: οδός :: ΟΔΌΣ
  `);
  check(
    `
    summer :: été :: ete
    beautiful :: schön :: schon ¦ schoen
    he wrote :: كَتَبَ :: كتب ¦ کتب :: كاتب
    chair :: كرسي :: کرسی
    eye :: आँख :: आंख :: अंख
    Hindi :: हिन्दी :: हिंदी
    need :: ज़रूरत :: जरूरत :: जरुरत
    total :: कुल :: कुल :: कल
    hedgehog :: ёжи́к :: ежик
    my :: мой :: МОЙ :: мои
    school :: がっこう :: がっこう :: かっこう
    `,
    { ignoreAccents: true },
  );
});

test("an answer that lacks only its accents is told from a wrong one", () => {
  const card = cardOf("boy", "el niño, el chico");
  expect(["el niño", "el nino", "la nina"].map((typed) => mark(card, typed))).toEqual(["right", "accents", "wrong"]);
});

test("an exact deck takes an answer only as it is written", () => {
  const marks = ["Ja,  gern!", "ja, gern!", "Ja gern", "Ja"].map((typed) =>
    mark(cardOf("?", "Ja, gern!"), typed, { exact: true }),
  );
  expect(marks).toEqual(["right", "wrong", "wrong", "wrong"]);
});

test("cards with one prompt share their answers, and a choice is matched to the letter", () => {
  const cards = [cardOf("sie", "she"), cardOf("sie", "they"), cardOf("Sie", "you")];
  const marks = ["they", "she, they", "you"].map((typed) => markAnswer(deckOf({ cards }), cards[0], typed));
  expect(marks).toEqual(["right", "right", "wrong"]);
  expect(mark({ prompt: "?", right: ["Polish"], wrong: ["polish"] }, "polish")).toBe("wrong");
});

test("a teacher overrules the marking, and can take that back", () => {
  const card = cardOf("salt and pepper", "sal, pimienta");
  const deck = deckOf({ cards: [card] });
  expect(workedOut(card, deck)).toEqual({ forms: ["sal", "pimienta"], needs: 1 });
  const changed = corrected(deck, corrected(deck, card, "sal", false), "especias", true);
  expect(["Sal.", "pimienta, sal", "Especias"].map((typed) => mark(changed, typed))).toEqual([
    "wrong",
    "right",
    "right",
  ]);
  expect(corrected(deck, corrected(deck, changed, "SAL", true), "especias", false)).toEqual({
    ...card,
    accept: [],
    reject: [],
  });
});

test("any answer counts as written, as does each form that the editor shows, and those are few", () => {
  const pieces = fc.constantFrom(..."ab;cde;to ;the ;el;la;o;a;é;1;000;²;½;大; ;, ;/;(;);-;.;!; and ".split(";"), ";");
  const answers = fc.array(pieces, { minLength: 1, maxLength: 25 }).map((all) => all.join("").trim());
  fc.assert(
    fc.property(answers.filter(Boolean), (answer) => {
      const card = cardOf("?", answer);
      const { forms } = workedOut(card, deckOf({ cards: [] }));
      expect([answer, ...forms.slice(0, 3)].filter((typed) => mark(card, typed) !== "right")).toEqual([]);
    }),
    { seed: 1 },
  );
  expect(workedOut(cardOf("?", "ab/cd (ef) ".repeat(27)), deckOf({ cards: [] })).forms.length).toBeLessThanOrEqual(128);
});
