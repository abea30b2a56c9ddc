import { describe, expect, test } from 'vitest';
import { quadratic, slipOf } from '../../../../src/quadratic/questions/rules/game.js';
import { mark, question } from '../../../support/answers.js';

/** Answers as pupils type them, parted by `|`, under the coefficients of their question. Model-labelled. */
type Answers = Record<string, string>;

const marks = (answers: Answers) =>
  Object.entries(answers).flatMap(([asked, texts]) =>
    texts
      .trim()
      .split(/\s*\|\s*/)
      .map((text) => ({
        text,
        marked: mark(question(asked, asked.endsWith('D') ? 'discriminant' : 'formula'), text),
      })),
  );

const RIGHT: Record<string, Answers> = {
  English: {
    '1 -5 6': `Answer: x = 2 or x = 3 | x is 2 or 3 | x equals 2 and x equals 3 | The solutions are x = 2 and x = 3. | either 2 or 3
      | 2 solutions: 2, 3 | D = 1, x = 2, x = 3 | x = (5+1)/2 = 3, x = (5-1)/2 = 2 | two real roots: 2 and 3 | 2 or 3? | **2, 3**
      | x = 2 and also x = 3 | 2, 3... | so x=2,x=3 | "2 or 3" | ans: 2, 3 | 2 and 3 are the roots | x=2 v x=3 | => x = 2, 3`,
    '3 -14 8': `4, 0.666... | 0.666..., 4 | 4 or 0.66… | 0.6 recurring or 4 | 4, 0.6r | 4, 0.6̇ | 4, 0.6̅ | 4, 0.\\overline{6} | 4, 0.667...
      | 2/3 (0.67), 4 | 4 or 2/3 = 0.666... | 2 over 3, 4 | 2 / 3, 4 | 0.666... 4 | 4, .666... | 4, 0.66 repeating | 4, 0.6 (recurring)`,
    '6 -19 3': '3 or 0.1(6) | 3, 0.1666... | 0.16 recurring, 3 | 3; 0.16̇',
    '1 0 -49':
      '-+7 | -/+7 | + or - 7 | plus or minus 7 | positive or negative 7 | 7 and negative 7 | x = ±√49 = ±7 | +_7 | ∓7 | root 49, -root 49',
    '1 -6 2': `3 ± the square root of 7 | 3 plus or minus root 7 | 5.645..., 0.354... | 3 ± 2.645... | 3 ± √7 ≈ 5.65, 0.35
      | 3 ± √7 (5.65, 0.35) | (6 ± √28)/2 = 3 ± √7 | 5.65 or 0.35 to 2 decimal places | 5.65, 0.354 (3 s.f.) | about 5.65 and 0.35
      | x = 3 ± √7, so x = 5.65 or x = 0.35 | 3+✓7, 3-✓7 | 5.65 (2dp), 0.35 (2dp) | 5.65, 0.35 2dp`,
    '1 -4 4': `x = 2 (a repeated root) | double root at 2 | one root: 2 | the root is 2 | 2 (multiplicity 2) | D = 0, x = 2
      | x = 2 (D=0) | 2 double root | only one solution, x = 2 | x1 = x2 = 2 | 2 repeated root | 1 solution: 2`,
    '1 -2 3': `1 ± 1.41i | 1+1.414i, 1-1.414i | 1 ± i√2 | 1 ± 1.41j | 1 ± i1.41 | 1 ± 1.414...i | no real roots, D<0 | D = -8, no real roots
      | no real roots (b²-4ac<0) | D<0 so no solutions | -8 < 0, so there are no real roots | no real roots, x = 1 ± i√2 | 0 solutions
      | no real solutions exist | it has no real roots as the discriminant is negative | not possible | complex roots | x ∉ ℝ
      | Answer: none | no real roots D<0 | roots are not real | DNE | 2 complex roots | no real roots (√-8) | no solution in R | b^2-4ac = 4-12 = -8 < 0 => no roots`,
    '3 -2 3': '0.33 ± 0.94i | 1/3 ± 0.94i | 0.33 ± 2i√2/3',
    '2 -3 4 D': `D = b²-4ac = 9 - 32 = -23 | The discriminant is -23 | negative 23 | -23 (no real roots) | -23 < 0, no real roots
      | -23, negative, so no real roots | (-3)^2 - 4*2*4 = -23 | Answer: -23`,
    '1 -5 6 D': '1, so two real roots | 1 (2 roots) | D = 1 > 0, 2 distinct real roots | 1, 2 solutions',
    '1 -4 4 D': '0 (one repeated root) | D = 0, so 1 root | 0, equal roots',
  },
  German: {
    '1 -5 6': `x1 = 2 und x2 = 3 | L = {2; 3} | 𝕃 = {2;3} | IL={2;3} | Lösung: x = 2 oder x = 3 | Die Lösungen sind 2 und 3 | x₁ = 2; x₂ = 3
      | x1=2 bzw. x2=3 | Nullstellen: 2; 3 | Antwort: 2 und 3. | x ist 2 oder 3 | x1/2 = 2,5 ± 0,5 | Lösung 1: 2, Lösung 2: 3 | Lsg.: 2; 3 | x 1 = 2, x 2 = 3`,
    '1 -6 2': `3 ± Wurzel 7 | 3 plus minus Wurzel aus 7 | 3 +- wurzel(7) | x1 ≈ 5,65; x2 ≈ 0,35 | 5,646 und 0,354 | ca. 5,65 und ca. 0,35
      | x1,2 = 3 ± √7 | 5,65 und 0,35 (gerundet) | x1 = 3 + √7 ≈ 5,65; x2 = 3 - √7 ≈ 0,35 | L = {3-√7; 3+√7}`,
    '1 -3 1': '1,5 ± √1,25 | 1,5 ± 0,5√5 | 1,5 +- Wurzel(1,25) | 2,618; 0,382',
    '3 -14 8': '4 und 0,Periode 6 | 4; 0,6 Periode | 0,666... oder 4 | x1 = 2/3 = 0,67; x2 = 4',
    '4 -12 9':
      'x = 1,5 (doppelte Lösung) | Eine Lösung: 1,5 | nur 1,5 | 3/2 (doppelt) | x = 3/2 = 1,5 | doppelte Nullstelle 1,5',
    '1 -2 3': `keine Lösung | keine reelle Lösung | Es gibt keine Lösungen | L = {} | L = { } | 𝕃 = ∅ | leere Menge | nicht lösbar | keine Loesung
      | keine Lösung, da D < 0 | D<0, also keine Lösung | keine Nullstellen | 1 ± 1,41i | unlösbar | keine Lösung in ℝ | keine losung`,
    '2 -3 4 D': 'Diskriminante: -23 | D = -23, also keine Lösung | Die Diskriminante ist -23 | minus 23',
  },
  Spanish: {
    '1 -5 6': `x = 2 y x = 3 | 2 o 3 | Las soluciones son 2 y 3 | x1=2 , x2=3 | Rta: 2 y 3 | S = {2, 3} | x vale 2 o 3 | las raices son 2 y 3 | R: 2 y 3`,
    '1 -4 4':
      'Respuesta: 2 (raíz doble) | 2 doble | solución única: x = 2 | raíz doble 2 | x = 2 (solución doble) | la raíz es 2',
    '1 -6 2': `3 ± raíz de 7 | 3 más menos raíz cuadrada de 7 | 3 mas o menos raiz de 7 | 5'65 y 0'35 | aprox. 5,65 y 0,35 | 3+raiz(7) y 3-raiz(7)`,
    '1 0 -49': '7 y -7 | 7 y menos 7 | más menos 7 | x = 7 ó x = -7',
    '1 -2 3': `no tiene raíces reales | no tiene solución | No hay soluciones reales | sin solucion | no existe | no tiene solución en los reales
      | ninguna | no tiene ninguna solución real | conjunto vacío | no tiene solución porque el discriminante es negativo | Δ<0, sin solución | no hay`,
    '2 -3 4 D': 'El discriminante es -23 | Δ = -23 (no tiene raíces reales) | ∆=-23',
  },
  French: {
    '1 -5 6': `S = {2 ; 3} | x = 2 ou x = 3 | Les solutions sont 2 et 3 | x1 = 2 et x2 = 3 | Réponse : 2 et 3 | deux solutions : 2 et 3 | Δ = 1 donc x1 = 2 et x2 = 3
      | l'équation admet deux solutions réelles distinctes : 2 et 3 | soit 2 soit 3`,
    '1 -4 4':
      'x0 = 2 | une solution : 2 | 2 (racine double) | S = {2} | une seule solution x₀ = 2 | racine double : 2',
    '1 -6 2':
      '3 ± racine de 7 | 3 plus ou moins racine carrée de 7 | 3+V7 et 3-V7 | 3 + rac(7) ; 3 - rac(7) | environ 5,65 et 0,35 | S = {(6-√28)/2 ; (6+√28)/2}',
    '1 -2 3': `pas de solution | Il n'y a pas de solution réelle | aucune solution dans R | S = ∅ | S = Ø | ensemble vide | pas de racine réelle
      | Δ < 0 donc pas de solution | pas de solutions car delta est négatif | l’équation n’a pas de solution | aucune racine`,
    '2 -3 4 D': 'delta = -23 | Le discriminant vaut -23 | Δ = -23 < 0 donc pas de solution',
  },
  Portuguese: {
    '1 -5 6': `x' = 2 e x'' = 3 | x'=2 x"=3 | x’ = 2 e x” = 3 | x¹ = 2 e x² = 3 | S = {2, 3} | S={2;3} | As raízes são 2 e 3 | Resposta: 2 ou 3 | x é 2 ou 3
      | V = {2; 3} | x′ = 2; x″ = 3 | Δ = 1, x' = 3, x'' = 2 | a resposta é 2 e 3`,
    '1 -4 4': `2 (raiz dupla) | x' = x'' = 2 | duas raízes reais e iguais: 2 | apenas 2`,
    '1 -6 2':
      '3 ± raiz de 7 | 3 mais ou menos raiz quadrada de 7 | 5,65 e 0,35 | aproximadamente 5,65 e 0,35',
    '3 -14 8': '4 e 0,666... | 0,(6) e 4',
    '1 -2 3': `não há raízes reais | nao tem solucao | Não existe raiz real | S = { } | conjunto vazio | não possui raízes reais | sem raízes reais
      | ∄ x ∈ ℝ | não tem raiz, pois delta é negativo | Δ < 0, não existem raízes reais | não existe | não tem solução nos reais`,
    '2 -3 4 D': 'delta é -23 | O discriminante é -23',
  },
  Ukrainian: {
    '1 -5 6': `х1 = 2, х2 = 3 | Відповідь: 2; 3. | 2 і 3 | 2 i 3 | 2і3 | 2 та 3 | х = 2 або х = 3 | корені: 2 й 3 | D = 1; х₁ = 2; х₂ = 3 | Д=1, х1=2, х2=3 | х є {2; 3}`,
    '1 -4 4': 'один корінь: 2 | х = 2 (кратний корінь) | єдиний корінь 2',
    '1 -6 2': '3 ± корінь з 7 | 3 плюс-мінус корінь із 7 | 3 ± корінь 7 | приблизно 5,65 і 0,35',
    '6 -19 3': '3; 0,1(6) | 0,1(6) і 3',
    '1 0 -49': '7 і мінус 7 | 7 i -7',
    '1 -2 3': `немає дійсних коренів | коренів немає | розв'язків немає | немає розв’язків | рівняння не має коренів | нема коренів | х ∈ ∅
      | D<0, коренів немає | коренів немає, бо Д < 0 | 1 ± 1,41і | Відповідь: коренів немає. | дійсних коренів не існує`,
    '2 -3 4 D': 'Д = -23 | дискримінант дорівнює -23 | D = -23, коренів немає',
  },
};

test.each(Object.entries(RIGHT))('right answers in %s are marked right', (_, answers) => {
  expect(marks(answers).filter(({ marked }) => marked !== 'right')).toEqual([]);
});

test('wrong answers in the same forms are marked wrong', () => {
  const wrong = marks({
    '1 -5 6': `keine Lösung | no tiene raíces reales | no real roots, D<0 | x' = 2 e x'' = 4 | Respuesta: 2 (raíz doble) | 2 і мінус 3 | 1.99..., 3 | D = 2, x = 3`,
    '3 -14 8':
      '4, 0.665... | 4, 0.68... | 4, 0.666 | 4, 0.(67) | 4, 0.6(7) | 4, -0.666... | 4, 0.7 recurring',
    '1 -2 3': '1 ± 1.42i | 1 ± 1.4i | 1 ± 1.41 | -1 ± 1.41i | 1 + 1.41i | 1.41 ± i | no real roots, 1 ± 2i',
    '1 -6 2': '3 ± Wurzel 5 | 3 ± 7 | 3 + racine de 7 | 5.644..., 0.354...',
    '2 -3 4 D': 'Diskriminante: 23 | 23, so no real roots',
  });
  expect(wrong.filter(({ marked }) => /^(right|question-)/.test(marked))).toEqual([]);
});

describe('what is not certain is not marked, and the cause is named', () => {
  test.each(
    Object.entries({
      'question-two-ways':
        '7 / -7 | 7/-7 | 2 / 3 | +7-7 | -7+7 | 2 - 3 | root 3 | root 2 and 3 | raiz 2 e raiz 3 | корінь 3 | x = 2,3 | Lösungen: 2,3',
      'question-disagrees': '6/2 = 4, 2 | 2, 3, no real roots | 1 ± √2 = 5',
      'question-cut-short': '4, 0.6... | 4, 0.6 repeated | 4, 0.6 (6)',
      'question-unknown-word':
        'no sé | keine Ahnung | je ne sais pas | не знаю | não sei | 2 or maybe 3 | no rational roots | 3 squared | no, I give up | 2 ή 3',
      'question-no-values': 'D = 1 | two real roots | zwei Lösungen | x =',
      'question-not-values': 'x ≠ 2 | 2 < x < 3 | x < 2 oder x > 3 | x² = 49',
      'question-unreadable': '2 to 3 | not 2 | one or 3 | 2, not 3 | no complex roots | 2 or',
      'question-too-many': '1 ± √2, which is 5 or 7 | 2 und 3 und 4',
    }),
  )('%s', (code, texts) => {
    expect(marks({ '1 -5 6': texts }).filter(({ marked }) => marked !== code)).toEqual([]);
  });
});

test.each([
  ['1 0 -49', '7 / -7', 'open'],
  ['4 -12 9', '3 / 2', 'won'],
  ['1 -5 6', '6/2 = 4, 2', 'won'],
  ['1 -5 6', 'D = 1', 'open'],
])(
  'for %s, “%s” is not taken now, and by its likeliest reading would leave its game %s',
  (asked, answer, outcome) => {
    expect(slipOf(question(asked), answer) ? 'open' : 'won').toBe(outcome);
  },
);

test('a stored verdict stands, whatever the answer would be marked now', () => {
  const moves = ['1 ± 1.41i', '1, 2'].map((answer) => ({
    move: { answer, wrong: { read: answer, slip: 'other' } },
  }));
  expect(quadratic.replay(question('1 -2 3'), moves).outcome).toBe('lost');
});

test.each([
  ['3 -14 8', '4, 0.6666666666', 'right'],
  ['3 14 8', '-4, -0.666666', 'right'],
  ['1 -6 2', '5.645751311, 0.354248688', 'right'],
  ['3 -14 8', '4, 0.6666666661', 'rounding'],
  ['3 -14 8', '4, 0.66666', 'rounding'],
  ['4 -12 9', '1 and 1/2', 'right'],
  ['4 12 9', '-1 und ½', 'right'],
  ['2 -3 1', '1 and 1/2', 'right'],
  ['2 -11 12', '4 or 1 and 1/2', 'right'],
  ['2 -11 12', '1 and 1/2', 'other'],
  ['4 -12 9', '1 or 1/2', 'other'],
  ['2 -11 12', '4 or 1-1/2', 'question-two-ways'],
  ['2 -11 12', '1·5, 4', 'question-two-ways'],
  ['1 0 -49', '-7/7', 'question-two-ways'],
  ['1 -6 2', '5.65/0.35', 'question-two-ways'],
])('for %s, “%s” is marked: %s', (asked, text, marked) => {
  expect(mark(question(asked, 'formula'), text)).toBe(marked);
});
