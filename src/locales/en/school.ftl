## Buttons, and the title of what they show

school-method =
    { $method ->
       *[factorise] Factorise
        [complete-square] Complete the square
        [formula] Use the formula
        [p-q] Use the p-q formula
    }
school-method-title = { $method }: { $equation }

## Letters and signs, as this language’s schools write them

school-discriminant-name = b² − 4ac
school-discriminant-sum = b² − 4ac = { $b }² − 4 × { $a } × { $c } { $equals }
school-the-formula = (−b ± √(b² − 4ac))/(2a)
school-product = { $a } × { $c } = { $result }

## Lines of working. Mathematics comes in as text, already set out.

school-not-quadratic = It has no squared term, so it is not a quadratic.
school-too-large = As whole numbers, its coefficients are bigger than { $limit }. That is too large to work out by hand.
school-rearrange = Write it in standard form: { $result }
school-multiply = Multiply both sides by { $by }: { $result }
school-divide = Divide both sides by { $by }: { $result }
school-answer = Answer: { $roots }
school-roots = { OR($roots) }
school-surd-roots = { $exact }, which is { OR($rounded) } to 2 decimal places
school-repeated-root = { $root } (a repeated root)
school-no-roots = no real roots

## Factorising

school-two-numbers = Find two numbers with product { $product } and sum { $sum }: { AND($numbers) }
school-brackets = Put them in brackets: { $result }
school-split = Split the middle term: { $result }
school-pairs = Factorise each pair: { $result }
school-common-factor = Take out the common factor { $factor }: { $result }
school-two-squares = Factorise the difference of two squares: { $result }
school-zero-factor = A product is 0 only if one of its factors is 0: { OR($equations) }
school-no-two-numbers = No two whole numbers have product { $product } and sum { $sum }.
school-no-factors-surd = It does not factorise with whole numbers or fractions, because its discriminant, { $discriminant }, is not a square number. Complete the square or use the formula.
school-no-factors-negative = It does not factorise, because its discriminant, { $discriminant }, is negative: it has no real roots.

## Completing the square

school-move-constant = Move the constant to the right: { $result }
school-add-square = Halve the coefficient of { $x } and add its square, { $square }, to both sides: { $result }
school-as-square = Write the left side as a square: { $result }
school-square-root = Take the square root of both sides: { $result }
school-negative-square = No real number has a negative square.
school-vertex-form = In completed-square form the quadratic is { $form }, so its vertex is { $vertex }.

## The formula

school-coefficients = Read off the coefficients: a = { $a }, b = { $b }, c = { $c }
school-discriminant = Work out the discriminant: { $result }
school-root-count =
    { $sign ->
       *[positive] It is positive, so there are two real roots.
        [nought] It is 0, so there is one repeated root.
        [negative] It is negative, so there are no real roots.
    }
school-formula = Put these into { $formula }: { $result }
school-simplify-root = Simplify the square root: { $result }
school-p-and-q = Compare it with { $x }² + p{ $x } + q = 0: p = { $p }, q = { $q }
school-under-root = Work out the number under the square root: { $result }
school-p-q-formula = Put these into −p/2 ± √((p/2)² − q): { $result }

## Inequalities

school-boundary = First find where the left side is 0: { $result }
school-critical-values = Critical values: { $roots }
school-sketch-crosses =
    { $opens ->
       *[up] The graph of { $curve } opens upwards, so it is below the axis between its roots and above it outside them.
        [down] The graph of { $curve } opens downwards, so it is above the axis between its roots and below it outside them.
    }
school-sketch-touches =
    { $opens ->
       *[up] The graph of { $curve } opens upwards, so it touches the axis at its root and is above it elsewhere.
        [down] The graph of { $curve } opens downwards, so it touches the axis at its root and is below it elsewhere.
    }
school-sketch-misses =
    { $opens ->
       *[up] The graph of { $curve } opens upwards and has no real roots, so it is above the axis everywhere.
        [down] The graph of { $curve } opens downwards and has no real roots, so it is below the axis everywhere.
    }
