## What to do

question-title = Quadratics
question-solve = Solve
question-factorising = Solve by factorising
question-completing-the-square = Solve by completing the square
question-formula = Solve with the quadratic formula
question-discriminant = Work out the discriminant of
question-how-to-solve = Give every root, exactly or to 2 decimal places. Examples: “4, -1/2” or “3 ± sqrt7”. No real roots? Type “none”.
question-how-to-discriminant = Give the value of b² − 4ac, as one number.
question-discriminant-is = b² − 4ac = { $value }

## Answers that are not marked

question-empty = Type an answer first.
question-too-long = An answer has { $limit } characters at most. Give the result without the working.
question-unreadable = I cannot read “{ $text }” as an answer. { $how }
question-unknown-word = I do not know what “{ $word }” means in “{ $text }”. { $how }
question-no-values = “{ $text }” does not say what the roots are. { $how }
question-disagrees = The parts of “{ $text }” do not agree with each other. Check them, and give only your final answer.
question-cut-short = I cannot tell how the digits in “{ $text }” continue. Write a fraction, or give at least 2 decimal places.
question-not-values = “{ $text }” still has { $x } in it. Keep going until you have the values of { $x }.
question-interval = “{ $text }” is an interval: all the numbers between its ends. Give only the roots, with “or” between them.
question-too-many = I read more than two numbers in “{ $text }”, and a quadratic has two roots at most.
question-one-number = “{ $text }” is not one number. Give the value of b² − 4ac.
question-divides-by-zero = “{ $text }” divides by 0. Check the bottom of each fraction.
question-too-involved = “{ $text }” is too complicated for me to work out. Simplify it first.
question-two-ways = “{ $text }” can mean two things. Type “{ $one }” or “{ $other }”, whichever you meant.
question-either = { OR($values) }

## Slips: what the pupil is told, and what the teacher’s results call each

slip-signs-flipped = The signs are flipped. A factor such as (x + p) is 0 when x = −p, and the formula starts with −b.
slip-signs-flipped-name = signs flipped
slip-one-sign = One root is right, and the other has the wrong sign.
slip-one-sign-name = one sign wrong
slip-root-missing = That is a root, but there is another. Give both.
slip-root-missing-name = a root missing
slip-not-divided = It looks as if you have not divided by 2a.
slip-not-divided-name = not divided by 2a
slip-partly-divided = Divide the whole top by 2a. Use brackets, like (−b + √(b² − 4ac))/(2a).
slip-partly-divided-name = only part divided by 2a
slip-a-forgotten = It looks as if you have lost the number in front of the squared term: there is still a division to do.
slip-a-forgotten-name = a left out
slip-upside-down = Check which number you divide by which: a fraction is upside down.
slip-upside-down-name = fraction upside down
slip-constant-sign = Check the sign of the constant, c, when you move it across or work out −4ac.
slip-constant-sign-name = wrong sign for c or 4ac
slip-negative-square = Check b²: the square of a negative number is positive.
slip-negative-square-name = b² taken as negative
slip-no-square-root = It looks as if you have not taken the square root.
slip-no-square-root-name = square root not taken
slip-not-halved = Halve the coefficient of the middle term before it goes into the bracket.
slip-not-halved-name = b not halved
slip-square-not-added = What you add to complete the square must be added to both sides.
slip-square-not-added-name = square added to one side only
slip-negative-under-root = Look again at the sign of the number under the square root.
slip-negative-under-root-name = sign under the root ignored
slip-has-roots = This equation does have real roots. Check the signs in b² − 4ac.
slip-has-roots-name = real roots missed
slip-rounding = Close, but check your rounding. Give exact values, or at least 2 decimal places.
slip-rounding-name = rounding
slip-one-wrong = One of those is a root, and the other is not. Put each one back into the equation to check it.
slip-one-wrong-name = one root wrong
slip-reversed = Check the order of the subtraction: the discriminant is b² − 4ac.
slip-reversed-name = 4ac − b²
slip-not-squared = It looks as if b has not been squared.
slip-not-squared-name = b not squared
slip-factor-missing = Check the second term: it is 4 times a times c.
slip-factor-missing-name = 4 or a left out of 4ac
slip-root-taken = The discriminant is the number under the square root, so do not take the root.
slip-root-taken-name = square root taken
slip-other = That is not right. Check each step of your working.
slip-other-name = another error

## A teacher’s file

question-file-line = Line { DIGITS($line) } cannot be a question. { $why }
question-file-inequality = Line { DIGITS($line) } is an inequality, and only an equation can be a question.
question-file-too-long = Line { DIGITS($line) } has too many digits to be a question.
question-file-too-many = The file has more than { $limit } equations. Send only those that you want to set.
