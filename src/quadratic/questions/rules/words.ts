// The words that an answer may have, in all of the bot's languages: a pupil may use any, whatever the server speaks.

/** For each meaning, its words in English, and then in the languages that write a decimal comma. `_` is a space. */
// prettier-ignore
const WORDS = {
  OR: ['or and', 'oder oder_auch und bzw sowie ou ou_bien et або чи та'],
  SO: [
    'so therefore thus hence then which_is which_are that_is i.e ie giving gives',
    `also daher deshalb somit d.h es_decir o_sea entonces asi_que por_tanto por_lo_tanto luego donc soit alors d'ou
     c'est-a-dire que_da ou_seja isto_e logo entao portanto тобто отже тож тому`,
  ],
  BECAUSE: ['because since as', 'weil da denn wegen porque pues ya_que car parce_que puisque pois бо оскільки тому_що адже'],
  NO: [
    "no not without doesn't don't isn't aren't",
    'kein keine keinen nicht sin ningun ninguna ninguno pas aucun aucune sans nao sem nenhum nenhuma не немає нема жодного відсутні',
  ],
  NONE: [
    "none nothing impossible unsolvable dne empty empty_set cannot_be_solved can't_be_solved",
    'unlösbar geht_nicht no_se_puede leer leere_menge imposible vacio conjunto_vacio vide ensemble_vide impossivel vazio conjunto_vazio порожня_множина',
  ],
  ROOTS: [
    'roots solution solutions solution_set sol soln solns sols answer answers ans value values critical_values result zeros zeroes',
    `lösung lösungen loesung loesungen lösungsmenge lsg nullstelle nullstellen ergebnis antwort raices solucion soluciones
     conjunto_solucion respuesta rta resultado valor valores valores_criticos racines réponse valeurs valeurs_critiques
     raizes solucao solucoes conjunto_solucao resposta resp zeros_da_funcao корені коренів кореня розв'язок розв'язки
     розв'язків розв'язку розвязків рішень відповідь нулі_функції`,
  ],
  /** Either a solution or a square root. */
  ROOT: ['root', 'wurzel raiz racine корінь'],
  SQRT: [
    'sqrt sqr sq_root square_root squareroot',
    'quadratwurzel raiz_cuadrada raiz_quadrada racine_carrée rac квадратний_корінь корінь_квадратний',
  ],
  REAL: [
    'real reals real_number real_numbers possible solvable',
    `reell reelle reellen reelles reellen_zahlen lösbar möglich reales numeros_reales réel réels réelle réelles reais
     numeros_reais conjunto_dos_reais дійсних дійсні дійсний дійсних_чисел`,
  ],
  COMPLEX: [
    'complex imaginary',
    'komplexe complejas imaginarias complexes complexas комплексні',
  ],
  DISTINCT: ['distinct different', 'verschiedene distintas diferentes distinctes різні'],
  /** There is one value. */
  SOLE: [
    'twice repeated double equal only single unique multiplicity_2 multiplicity_two',
    `doppelt doppelte zweifach zweifache zweimal nur einzige doppellösung doble repetida iguales unica solo dos_veces
     multiplicidad_2 seule deux_fois dupla duplo iguais apenas duas_vezes multiplicidade_2 кратний подвійний двічі
     єдиний лише рівні однакові`,
  ],
  ONE: ['one', 'eine una une uma один'],
  TWO: ['two', 'zwei dos deux duas два'],
  DISCRIMINANT: ['discriminant delta', 'diskriminante discriminante дискримінант'],
  PLACES: [
    'dp d.p sf s.f sig_fig sig_figs significant_figures decimal_place decimal_places decimals',
    'nachkommastellen dezimalstellen stellen decimales casas_decimais decimais знаків_після_коми',
  ],
  ROUNDED: [
    'rounded approx approximately about roughly',
    `gerundet dezimal ca circa etwa ungefähr rund redondeando aprox aproximadamente arrondi arrondissant centième environ
     écriture_décimale arredondando округлено приблизно точністю сотих десяткових_дробах`,
  ],
  RECURRING: ['recurring rec', 'periode periodisch periodico periodica périodique у_періоді в_періоді'],
  PLUS: ['plus positive', 'mas mais плюс'],
  MINUS: ['minus negative', 'menos moins мінус'],
  OVER: ['over divided_by', 'durch geteilt_durch sobre sur'],
  IS: ['is are equals is_equal_to can_be', 'ist sind gleich es son vale igual_a est sont vaut são дорівнює'],
  /** These say nothing by themselves. */
  FILLER: [
    "the there there's it it's its has have of to in at with either both exist exists does do equation my final correct i_think i_got",
    `der die das gibt hat sie aus von auf im gleichung lauten el la las los de en con hay tiene existe existen ecuacion le
     les il_y_a il_n'y_a ne n'a n'admet admet n'existe il_n'existe au dans l'équation équation os nos em com ha tem possui existem tambien pertenece_a pertence_aos
     equacao має існує рівняння таких із до`,
  ],
} as const;

/** Words of one letter. Any of them may also name an unknown, so each counts only in its own place. */
const SHORT: readonly (readonly [RegExp, string, isEnglish?: boolean])[] = [
  [
    /(?<=[\d)i…],? )[oóyeuvійи](?= [^=∈:])|(?<=[A-Z] )[yeі](?= [A-Z])|(?<=[+] )[oy](?= -)|(?<=PLUS )o(?= MINUS)/gu,
    'OR',
  ],
  [/(?<=\d)[ій](?=\d)/g, 'OR'],
  // A Latin i for the Ukrainian one. An imaginary root would have its partner, or a ±.
  [/(?<=^[^i±]*[\d)] )i(?= (?:-?[\d√(]|x)[^i±]*$)/gu, 'OR'],
  [/(?<![\p{L}'])[éє](?= )/gu, 'IS'],
  [/(?<=\p{L}{2} )[зув](?= )|(?<![\p{L}\d'])[oзув](?= \p{L}{2})/gu, 'FILLER'],
  [/(?<![\p{L}\d'])a(?= \p{L}{2})/gu, 'FILLER', true],
];

const unaccented = (word: string): string => word.normalize('NFD').replace(/\p{M}/gu, '');

const MEANINGS = new Map(
  Object.entries(WORDS).flatMap(([meaning, lists]) =>
    lists.flatMap((list, at) =>
      list
        .split(/\s+/)
        .map((word) => [unaccented(word).replaceAll('_', ' '), { meaning, isEnglish: at === 0 }] as const),
    ),
  ),
);

/** The most words in one entry. */
const LONGEST = 4;

/** Lower-case text with the name of its meaning, in capitals, for each known word. Accents may be left out. */
export function translated(text: string): { text: string; hasDecimalComma: boolean } {
  let hasDecimalComma = false;
  const named = (meaning: string, isEnglish = false): string => {
    hasDecimalComma ||= !isEnglish;
    return ` ${meaning} `;
  };
  // Words are at the odd places, with what parts them between.
  const pieces = text.split(/(\p{L}+|(?<=\p{L} )2)/u);
  for (let at = 1; at < pieces.length; at += 2) {
    for (let count = 2 * LONGEST - 1; count > 0; count -= 2) {
      const known = MEANINGS.get(unaccented(pieces.slice(at, at + count).join('')));
      if (!known) continue;
      pieces.splice(at, count, named(known.meaning, known.isEnglish));
      break;
    }
  }
  const all = SHORT.reduce(
    (rest, [word, meaning, isEnglish]) =>
      rest.replace(/ +/g, ' ').replace(word, () => named(meaning, isEnglish)),
    pieces.join(''),
  );
  return { text: all.replace(/ +/g, ' ').trim(), hasDecimalComma };
}
