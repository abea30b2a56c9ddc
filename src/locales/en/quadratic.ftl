## The command

quadratic-description = Solve ax² + bx + c = 0 exactly. With no file or equation, it opens a form
quadratic-option-file = A CSV file or workbook with a, b and c on each row, or a list of equations
quadratic-option-equation = Such as 1, -3, 2 or x^2 - 3x = -2 or x^2 < 9
quadratic-help = Solves an equation or inequality and shows the working, or every row of a CSV file, workbook or worksheet. To paste equations, send /quadratic on its own.
quadratic-file-and-equation = Give either a file or an equation, not both.
quadratic-form-title = Solve quadratic equations
quadratic-form-label = Equations
quadratic-form-description = One on each line: a, b and c, or written out. You can paste from a sheet.
quadratic-progress =
    Solving: { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } so far.

## Answers

quadratic-line = Line { DIGITS($line) }
quadratic-typed = What you typed
quadratic-two-roots = Two roots: { $x1 } and { $x2 }.
quadratic-two-roots-alike = Two roots: { $x1 } and { $x2 }. The two roots differ only beyond the digits shown.
quadratic-one-root = One root: { $x1 }.
quadratic-no-roots = No real roots.
quadratic-linear = Linear, with one root: { $x1 }.
quadratic-all = Every { $unknown } is a root.
quadratic-contradiction = A contradiction: no { $unknown } is a root.
quadratic-solution = Solution: { $set }.
quadratic-solution-alike = Solution: { $set }. The two ends differ only beyond the digits shown.
quadratic-set = { OR($parts) }
quadratic-set-all = every real { $x }
quadratic-set-all-but = every real { $x } except { $root }
quadratic-set-empty = no real { $x }

## The reply

quadratic-title = Quadratic
quadratic-rows =
    { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }
quadratic-kind-count =
    { $kind ->
        [two-roots] { $count } with two roots
        [one-root] { $count } with one root
        [none] { $count } with no real roots
        [linear] { $count } linear
        [all] { $count } true for every x
        [contradiction] { $count } true for no x
        [inequality] { $count ->
            [one] { $count } inequality
           *[other] { $count } inequalities
        }
       *[invalid] { $count } invalid
    }
quadratic-not-solved = Not solved
quadratic-more-invalid = … and { $count } more.
quadratic-row-heading = Line { DIGITS($line) }: { $equation }
quadratic-exact-roots =
    { $kind ->
       *[pair] Two roots: { AND($forms) }.
        [repeated] One root: { AND($forms) }.
        [linear] Linear, with one root: { AND($forms) }.
    }
quadratic-list = { AND($values) }
quadratic-in-decimals = In decimals: { $values }.
quadratic-rounded = Rounded: { $values }.
quadratic-discriminant = Discriminant
quadratic-formula = Formula
quadratic-complex-roots = Complex roots
quadratic-vertex = Vertex
quadratic-vertex-at =
    { $opens ->
        [up] { $vertex }, and the parabola opens upwards.
       *[down] { $vertex }, and the parabola opens downwards.
    }

## The plot

quadratic-plot-description = The graph of each equation’s left side, with a dot at each real root.
quadratic-plot-all =
    { $rows ->
        [one] The graph
       *[other] The graphs
    }
quadratic-plot-some = { $drawn } of { $rows } rows
quadratic-plot-vertex = vertex { $point }
quadratic-plot-root-and-vertex = root and vertex { $point }
quadratic-plot-from-vertex = { $x }, measured from the vertex
quadratic-plot-solution = where { $inequality }
quadratic-plot-with-dots = { $title }, with a dot at each root
