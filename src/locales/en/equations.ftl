## A whole file that is refused

equations-none = There are no equations. Each row needs a, b and c, like 1,-3,2, or an equation, like x^2 - 3x = -2.
equations-none-but = There are no equations. Each row needs a, b and c, like 1,-3,2, or an equation, like x^2 - 3x = -2. { $note }
equations-sequences = That has sequences, not equations. Give it to the match command instead.
equations-header =
    { $count ->
        [0] The header on line { DIGITS($line) } has no column { $name }. It needs one each of a, b and c.
       *[other] The header on line { DIGITS($line) } has more than one column { $name }. It needs one each of a, b and c.
    }
equations-late-header = The header on line { DIGITS($line) } has a, b and c in another order, and the rows above it have no header. Move it to the top, or give those rows their own.
equations-row-names-unsure = The rows have one cell more than the header. Either the first cell is the row’s number, or the last cell is extra. Give the first column a heading, or take the last separator off each row.

## Notes on the columns

equations-needs-header = To skip the other columns, add a header row that names a, b and c.
equations-columns-in-order = The columns were read as a, b and c, in that order.
equations-columns-chosen = The columns { AND($headings) } were read as a, b and c.
equations-column-chosen = The equations were read from column { $name }.
equations-row-names = The first column has no heading, so it was read as the rows’ names, as R writes them.

## Notes on lines. $lines names the first few of $count, and $example is from the first.

equations-code-only = I read only the text in code formatting, and not the rest of the message.
equations-try-code = { $fault } To make me read only the equation, put it between backticks: `x^2 = 4`.
equations-title = Line { DIGITS($line) } was skipped as a title: { $text }.
equations-more-titles =
    { $count ->
        [one] Line { AND($lines) } was skipped as a title: { $example }.
       *[other] Lines { AND($lines) } were skipped as titles too, such as { $example }.
    }
equations-comments =
    { $count ->
        [one] Line { AND($lines) } was skipped as a comment: { $example }.
       *[other] { $count } lines were skipped as comments, such as { $example }: lines { AND($lines) }.
    }
equations-labels =
    { $count ->
        [one] The label { $example } was taken off line { AND($lines) }.
       *[other] Labels such as { $example } were taken off lines { AND($lines) }.
    }
equations-remarks =
    { $count ->
        [one] { $example } was taken off the end of line { AND($lines) }.
       *[other] Labels, remarks or punctuation such as { $example } were taken off the ends of lines { AND($lines) }.
    }
equations-names =
    { $count ->
        [one] Line { AND($lines) } defines { $example }, so I solved for where it is 0.
       *[other] Lines { AND($lines) } define a function such as { $example }, so I solved for where it is 0.
    }
equations-joined =
    { $count ->
        [one] Line { AND($lines) } was joined to the line above, to make { $example }.
       *[other] Lines { AND($lines) } were each joined to the line above, to make equations such as { $example }.
    }
equations-several =
    { $count ->
        [one] Line { AND($lines) } has several equations, and each was solved: { $example }.
       *[other] Lines { AND($lines) } have several equations, such as { $example }, and each was solved.
    }
equations-mixed =
    { $count ->
        [one] { $example } on line { AND($lines) } was read as a mixed number: a whole number plus a fraction.
       *[other] Numbers such as { $example } on lines { AND($lines) } were read as mixed numbers: a whole number plus a fraction.
    }
equations-accounting =
    { $count ->
        [one] { $example } on line { AND($lines) } was read as a negative number, as in accounts.
       *[other] Numbers such as { $example } on lines { AND($lines) } were read as negative, as in accounts.
    }
equations-thousands =
    { $count ->
        [one] The mark in { $example } on line { AND($lines) } was read as a thousands separator, because other numbers use the other mark for decimals.
       *[other] The marks in numbers such as { $example } on lines { AND($lines) } were read as thousands separators, because other numbers use the other mark for decimals.
    }
equations-odd-mark =
    { $count ->
        [one] Line { AND($lines) } has { $example }, with a different decimal mark from the rest of the file. It was read as a decimal anyway.
       *[other] Lines { AND($lines) } have numbers such as { $example }, with a different decimal mark from the rest of the file. They were read as decimals anyway.
    }
equations-total =
    { $count ->
        [one] Line { AND($lines) } looks like a total, and was solved like any other row: { $example }.
       *[other] Lines { AND($lines) } look like totals, such as { $example }, and were solved like any other row.
    }

## Why a row is invalid. $subject is "Line 4" or "What you typed".

problem-width =
    { $count ->
        [1] { $subject } has one value; a row needs a, b and c.
        [2] { $subject } has two values; a row needs a, b and c.
       *[other] { $subject } has { $number } values; a row needs a, b and c.
    }
problem-header-width =
    { $count ->
        [one] { $subject } has one value; the header has { $width }.
       *[other] { $subject } has { $number } values; the header has { $width }.
    }
equations-count =
    { $count ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $count }
    }
problem-lone-value = { $subject } has one value; a row needs a, b and c. That value is { $text }.
problem-letters = { $subject } has the letters a, b and c where numbers belong. If it is a new header, give its other columns the headings that they had above.
problem-no-value = { $subject } has no value for { $name }.
problem-no-equation = { $subject } has no equation in column { $column }.
problem-open-quote = { $subject } has a quote that is never closed.
problem-long-line = { $subject } is over the limit of { $limit } characters.
problem-not-a-number = { $subject } has { $text }, which is not a number.
problem-date = { $subject } has the date { $text } for { $name }. A spreadsheet makes dates of numbers like 3/4: format the cell as text, and type the number again.
problem-number-two-ways = { $subject } has { $text }, which reads two ways. Write { $one } or { $other }.
problem-zero-denominator = { $subject } has { $text }, which divides by zero.
problem-too-many-digits = { $subject } has a number over the limit of { $limit } digits.
problem-exponent = { $subject } has { $text }, whose exponent is over the limit of ±{ $limit }.
problem-root-range = { $subject } has a root too large or too small to write down: beyond 1.8e308, or nearer 0 than 5e-324.

problem-label-two-ways = { $subject } reads two ways, since { $label } may be a label or part of the equation. Write { $one } or { $other }.
problem-one-coefficient = { $subject } gives only one of a, b and c. Put all three on one line, like 1, -3, 2.
problem-long-equation = { $subject } is an equation over the limit of { $limit } characters.
problem-ends-too-soon = { $subject } ends too soon. Write it like x^2 - 3x = -2.
problem-odd-place = { $subject } has { $text } in an odd place. Write it like x^2 - 3x = -2.
problem-flat-power = { $subject } has { $text } in an odd place. If it is a power, write ^2.
problem-word = { $subject } has { $text }, which is neither a number nor the unknown. If it is not part of the equation, take it out.
problem-wording = { $subject } has { $text }, which I do not understand and which may change the answer. Take it out to get all the roots.
problem-condition = { $subject } has { $text }, which looks like a condition. I cannot apply it, so the other lines get all their roots. Take it out, or put # in front of it.
problem-recurring = { $subject } has { $text }, which looks like a recurring decimal. Write it as a fraction, like 1/3 for 0.333…, or put * before a bracket that multiplies.
problem-irrational = { $subject } has { $text }. Only whole numbers, decimals and fractions can be coefficients.
problem-not-equal = { $subject } says “is not equal to”. Solve it with =, and leave out the roots.
problem-letter-e = { $subject } has an e that is not part of a number like 1e-3. If it is the unknown, call it x.
problem-two-letters = { $subject } has both { $one } and { $other }. Use one letter, and numbers for the rest.
problem-high-power = { $subject } has a power above 2, so it is not a quadratic.
problem-odd-power = { $subject } has a power that is not a whole number from -{ DIGITS($limit) } to { DIGITS($limit) }.
problem-divides-by-zero = { $subject } divides by zero.
problem-divides-by-unknown = { $subject } divides by the unknown, so it is not a quadratic as it stands.
problem-too-much-arithmetic = { $subject } asks for too much arithmetic on very long numbers. Work out its largest powers first.
