// The words that may stand around an equation. They only ask for its roots. Any other could be a condition
// ("where x is positive") or mathematics ("twice"), so none is dropped. "Root" is not here: it may be √, or one of two.

const raw = String.raw;

/** A pattern for any of some words, in which `_` stands for a space. */
export const anyOf = (words: string): string =>
  `(?:${words.trim().split(/\s+/).join('|').replaceAll('_', ' ')})`;

const ENGLISH = raw`solve[ds]? solving find determine calculate compute work_out obtain state give giving get show showing
  use using apply suppose assume let given consider hence then now also if that which when where what what's how
  graph the an this these each all both any every following below it its your you we me my is are be has have do does can could
  of to for by with in and or as such so satisf(?:y|ies|ying) true please pls thanks help someone anyone try
  quadratics? equations? eqn? inequalit(?:y|ies) expressions? functions? polynomials? trinomials? formula method
  (?:no|two)_(?:real_)?(?:roots|solutions) roots zero(?:e?s) solutions? solution_set values? answers? working work steps? x-intercepts real exact(?:ly)? possible
  factori[sz](?:e|ing|ation) factor(?:ing)? complet(?:e|ing)_the_square square_roots algebraically graphically check
  (?:simplest|surd|radical|standard)_form leave leaving round(?:ed)? correct (?:without_a_|no_|non-)?calculator
  easy medium hard(?:er)? bonus challenge extension optional homework warm-up example e\.g question problem exercise
  height_of_(?:a|the)_\p{L}+ height land hit_the_ground
  write(?:_down)? rearrange expand simplify must suitable appropriate graphing inspection taking square_root_(?:method|property)
  (?:set|range)_of_values root\(s\) (?:over_the_)?real_numbers difference_of_(?:two_)?squares perfect_square hint tricky
  nearest_(?:tenth|hundredth|thousandth) total_for_question_\d+`;
const GERMAN = raw`löse[n]? bestimmen? berechnen? ermittle ermitteln finde gib gegeben sei ist sind sie die der das den
  folgenden? quadratischen? (?:un)?gleichung(?:en)? funktion lösung(?:en|smenge)? nullstellen alle reellen? von nach für
  mit mithilfe durch und auf wenn bitte (?:pq|p-q|abc)-formel mitternachtsformel lösungsformel ergänzung faktorisieren
  ausklammern was welche wie lauten lautet hat aufgabe beispiel leicht schwer
  rechnerisch grafisch ohne taschenrechner dem satz_von_vieta wurzelziehen`;
const FRENCH = raw`résou(?:dre|s) résolvez trouve[rz]? détermine[rz]? calcule[rz]? factorise[rz] soit l'ensemble le la les
  (?:l')?(?:in)?équations? du de des second_degré suivantes? racines zéros fonction réelles dans pour par avec et si sur
  quel(?:le)?s? sont est facile difficile donne[rz]? algébriquement graphiquement polynôme trinôme
  à_l'aide_du_discriminant en_factorisant factorisation`;
const SPANISH = raw`resuelv[ae] resolv[ae]r? halla[r]? encuentr[ae] calcula[r]? determina[r]? factoriza sea dada el las los
  (?:in)?ecuaci(?:ón|ones) desigualdad cuadráticas? segundo_grado siguientes? raíces soluci(?:ón|ones) ceros función
  cuál(?:es)? qué son es valor(?:es)? reales para por con en usando fórmula general factorización fácil difícil
  obt[eé]n(?:er|ga)? utiliza(?:ndo)? aplica(?:ndo)? mediante método factorizando completando_(?:el_)?cuadrados? (?:in)?completas? conjunto`;
const PORTUGUESE = raw`encontre ache fatore seja os da do em com se (?:in)?equaç(?:ão|ões) quadráticas? (?:segundo|2[º°])_grau
  seguintes? raízes soluç(?:ão|ões) conjunto_solução função reais qual quais são bhaskara fatoração
  pel[ao] utilize obtenha soma_e_produto conjunto_verdade no_conjunto_dos_(?:números_)?reais`;
const UKRAINIAN = raw`розв['ʼ]я(?:жи|жіть|зати|зки) знай(?:ди|діть|ти) обчисліть квадратн[еу] рівняння нерівність корені нулі
  функції значення всі усі дійсні якщо нехай дано відносно для за теоремою_вієта через_дискримінант
  (?:не)?повн(?:е|ого) квадратного тричлена за_допомогою_(?:дискримінанта|теореми_вієта)`;
const OTHERS = raw`risolv(?:i|ere) l'equazione equazione disequazione seguente los op vergelijking rozwiąż równanie
  nierówność lös ekvationen реши(?:те|ть)? най(?:дите|ти) квадратное уравнени[ея] неравенство корни
  λύστε την εξίσωση حل المعادلة 방정식 이차방정식`;
/** How people ask in a chat. "I" comes only with its verb, since alone it may be the imaginary unit. */
const CHAT = raw`hi hey hello yo guys everyone folks plz thx thank lol sorry quick somebody anybody any1 here
  i_(?:need|am|have|want|can't|cannot|cant|don't|dont|do|got|forgot|think) (?:do|can|would|should)_i i['’]?m i've would will need needs
  stuck_(?:on|with|at) stuck struggling confused lost trouble know knows understand explain tell teach about this_one idea
  hallo leute danke kann kannst könnt könnte jemand mir du ihr ich man bei dabei helfen hilfe brauche erklären verstehe_nicht löst
  salut bonjour merci svp stp quelqu'un peut peux pouvez m'aider m'expliquer aidez-moi aide-moi besoin d'aide j'ai je bloque comment à on
  hola gracias por_favor alguien puede puedes pueden ayuda ayudan? ayúd[ae]n?me ayudar(?:me)? necesito cómo como resuelvo est[ae]
  oi olá galera pessoal obrigad[oa] alguém pode consegue ajuda ajudar ajudem preciso resolvo ess[ae]
  привіт дякую будь_ласка хтось може мені допомо(?:жи|жіть|гти) потрібна допомога поясніть як з із`;
/** These are written with no spaces. */
const UNSPACED = raw`求?解(?:下列)?(?:一元二次)?(?:方程式?|不等式) 次の(?:[二2]次)?方程式を解(?:け|きなさい)`;

/** Phrases come first, or one would be cut short by a word that it starts with. */
const WORDS = [ENGLISH, GERMAN, FRENCH, SPANISH, PORTUGUESE, UKRAINIAN, OTHERS, CHAT]
  .flatMap((words) => words.split(/\s+/))
  .sort((one, other) => other.split('_').length - one.split('_').length);

/** A pattern for a word that only asks for an equation's roots. */
export const KNOWN_WORD = raw`(?:(?<![\p{L}'])${anyOf(WORDS.join(' '))}(?![\p{L}'])|${anyOf(UNSPACED)})`;

/** A pattern for "3 marks" and "2 decimal places". */
export const MEASURE = raw`(?:\d+(?:[.,]\d+)?|two|three) ?${anyOf(raw`marks? points? pts? p be vp punkte? puntos? pontos?
  бал(?:и|ів|а|ла|лов)? d\.?p s\.?f decimal_places? decimals? sig(?:nificant|\.)?_fig(?:ure)?s?`)}(?!\p{L})`;

let known: RegExp | undefined;

/** Whether text has only known words, the unknown, ℝ or ℂ, and punctuation. So `x > 0` and "in ℕ" fail. */
export function onlyAsks(text: string): boolean {
  // "By x" may divide or multiply.
  if (/(?<!\p{L})(?:by|durch|p[ao]r) \p{L}(?!\p{L}|[-'])/iu.test(text)) return false;
  const rest = text.replace((known ??= new RegExp(`${MEASURE}|${KNOWN_WORD}`, 'giu')), ' ');
  return /^(?:[\s.,;:?!¿¡。()[\]]|(?<!\S)-(?!\S)|[a-zθλXRCℝℂ](?![\p{L}-])|∈ ?(?=[Rℝℂ]))*$/u.test(
    rest.replace(/(?<=^[\s([]*)A /, ''),
  );
}
