import { anyOf, wordsIn } from "@/lib/files/table";

// The words that head the columns of a school's register.

/**
 * A plain `name` is a whole one, or the half that the column beside it lacks. A column headed only `pupil` holds names
 * if no other does. `other` is a heading that is known not to be the names'.
 */
export type HeadingKind = "first" | "last" | "full" | "name" | "pupil" | "other";

const PUPIL = `${anyOf(`student pupil learner child children participant member candidate alumno alumna alumnos
  estudiante élève étudiant schüler schülerin schülers aluno aluna estudante alunno studente leerling uczeń ucznia elev
  öğrenci siswa học-sinh ученик ученика учащийся छात्र विद्यार्थी الطالب الطالبة التلميذ 学生 生徒 학생`)}s?`;
const NAME = `${anyOf("name nombre nom nome naam namn navn nama isim имя नाम اسم الاسم 名字 名前 이름")}s?`;
const FIRST = anyOf(`first first-name first-names first-middle given given-name given-names forename forenames fname
  prénom prénoms vorname rufname nombre-de-pila primer-nombre primeiro-nome voornaam roepnaam imię imiona förnamn fornavn
  etunimi jméno ad adı tên nama-depan पहला-नाम الاسم-الأول 名`);
const LAST = anyOf(`last last-name surname family-name lname apellido apellidos apellido-paterno apellido-materno
  primer-apellido segundo-apellido apellido-1 apellido-2 nom-de-famille nachname familienname sobrenome apelido
  último-nome cognome achternaam tussenvoegsel nazwisko efternamn etternavn efternavn sukunimi příjmení soyad soyadı họ
  họ-đệm nama-belakang фамилия прізвище उपनाम اسم-العائلة اللقب 姓`);
const FULL = anyOf(`full-name display-name name-surname name-and-surname first-and-last-name last-name-first-name
  first-name-last-name last-first nombre-completo nombre-y-apellidos nombre-y-apellido nombres-y-apellidos
  apellidos-y-nombre apellidos-y-nombres apellido-y-nombre apellidos-nombre nom-complet nom-et-prénom nom-prénom
  prénom-nom name-vorname vollständiger-name nome-completo cognome-e-nome nome-e-cognome imię-i-nazwisko nazwisko-i-imię
  ad-soyad adı-soyadı nama-lengkap họ-và-tên họ-tên фио піб पूरा-नाम الاسم-الكامل 姓名 氏名 성명`);
const OTHER = anyOf(`id no nr number roll email mail address phone username login password year grade class form group
  section gender sex age dob birth birthday date mark marks score total parent guardian teacher correo curso grupo
  matrícula courriel classe klasse geschlecht geburtsdatum turma 学号 班级 性别`);

/** Around a heading's own word: "Student's legal surname", "Nombre del alumno". */
const AROUND = `(?:${PUPIL}|${anyOf("s a in legal preferred of the de del do da des l का")})*`;

const patterns: [HeadingKind, string][] = [
  ["full", `${AROUND}${FULL}${AROUND}`],
  ["first", `${AROUND}${FIRST}(?:${PUPIL}|s)?`],
  ["last", `${AROUND}${LAST}${AROUND}`],
  ["name", `${AROUND}${NAME}${AROUND}`],
  ["pupil", `${PUPIL}(?:a|in|innen)?`],
];
const matchers = patterns.map(([kind, pattern]) => ({ kind, matcher: new RegExp(`^${pattern}$`, "u") }));
const OTHER_WORD = new RegExp(`^${OTHER}$`, "u");
/** These are also what some people are called. */
const ALSO_NAMES = /^(?:adi?|ho|ten|mark|[sa]?ad[sa]|nam[ae]a|inad)$/;

/** Google Classroom and Canvas put rows of their own among the pupils. */
const SUMMARY = new RegExp(
  `^${anyOf(`date points points-possible max-points due-date total totals average class-average overall-average mean
    student-test test-student fecha puntos promedio moyenne datum punkte durchschnitt gesamt pontos média`)}\\d*$`,
  "u",
);

const LONGEST_HEADING = 60;

export function headingKind(cell: string, _at: number, row: readonly string[]): HeadingKind | null {
  if (cell.length > LONGEST_HEADING) return null;
  const words = wordsIn(cell.replace(/(?<=.)\(.*\)/, ""));
  const joined = words.join("");
  const isBesideSurname = row.some((other) => /soyad|^họ/i.test(other));
  if (ALSO_NAMES.test(joined) && !isBesideSurname) return null;
  const kind = matchers.find(({ matcher }) => matcher.test(joined))?.kind;
  const isOther = !/[@\d]/.test(cell) && words.some((word) => OTHER_WORD.test(word) && word !== "mark");
  return kind ?? (isOther ? "other" : null);
}

export function isSummary(name: string): boolean {
  return SUMMARY.test(wordsIn(name).join(""));
}
