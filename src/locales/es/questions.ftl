question-title = Ecuaciones de 2.º grado
question-solve = Resuelve
question-factorising = Resuelve factorizando
question-completing-the-square = Resuelve completando el cuadrado
question-formula = Resuelve con la fórmula general
question-discriminant = Calcula el discriminante de
question-how-to-solve = Da todas las soluciones, exactas o con 2 decimales. Ejemplos: “4 o -1/2”, “3 ± sqrt7”. ¿No hay soluciones reales? Escribe “sin solución”.
question-how-to-discriminant = Da el valor de Δ = b² − 4ac, como un solo número.
question-discriminant-is = Δ = { $value }

question-empty = Primero escribe una respuesta.
question-too-long = Una respuesta tiene como máximo { $limit } caracteres. Da el resultado sin los pasos.
question-unreadable = No entiendo “{ $text }” como respuesta. { $how }
question-unknown-word = No sé qué significa “{ $word }” en “{ $text }”. { $how }
question-no-values = “{ $text }” no dice cuáles son las soluciones. { $how }
question-disagrees = Las partes de “{ $text }” no coinciden entre sí. Revísalas y da solo tu respuesta final.
question-cut-short = No sé cómo siguen las cifras de “{ $text }”. Escribe una fracción o da al menos 2 decimales.
question-not-values = “{ $text }” todavía contiene { $x }. Sigue hasta obtener los valores de { $x }.
question-interval = “{ $text }” es un intervalo: todos los números entre sus extremos. Da solo las soluciones, con “o” entre ellas.
question-too-many = Leo más de dos números en “{ $text }”, y una ecuación de segundo grado tiene como máximo dos soluciones.
question-one-number = “{ $text }” no es un solo número. Da el valor de Δ = b² − 4ac.
question-divides-by-zero = “{ $text }” tiene una división entre 0. Revisa los denominadores.
question-too-involved = “{ $text }” es demasiado complicado para calcularlo. Simplifícalo primero.
question-two-ways = “{ $text }” puede significar dos cosas. Escribe “{ $one }” o “{ $other }”, según lo que quieras decir.
question-either = { OR($values) }

slip-signs-flipped = Los signos están al revés. Un factor como (x + p) vale 0 cuando x = −p, y la fórmula empieza con −b.
slip-signs-flipped-name = signos al revés
slip-one-sign = Una solución está bien, y la otra tiene mal el signo.
slip-one-sign-name = un signo mal
slip-root-missing = Esa es una solución, pero hay otra. Da las dos.
slip-root-missing-name = falta una solución
slip-not-divided = Parece que no dividiste entre 2a.
slip-not-divided-name = sin dividir entre 2a
slip-partly-divided = Divide todo el numerador entre 2a. Usa paréntesis, como en (−b + √Δ)/(2a).
slip-partly-divided-name = solo una parte dividida entre 2a
slip-a-forgotten = Parece que olvidaste el coeficiente del término cuadrático: todavía falta una división.
slip-a-forgotten-name = falta el coeficiente a
slip-upside-down = Revisa qué número divides entre cuál: hay una fracción invertida.
slip-upside-down-name = fracción invertida
slip-constant-sign = Revisa el signo del término independiente, c, al pasarlo al otro lado o al calcular −4ac.
slip-constant-sign-name = signo de c o de 4ac mal
slip-negative-square = Revisa b²: el cuadrado de un número negativo es positivo.
slip-negative-square-name = b² tomado como negativo
slip-no-square-root = Parece que no sacaste la raíz cuadrada.
slip-no-square-root-name = sin sacar la raíz cuadrada
slip-not-halved = Divide entre 2 el coeficiente del término lineal antes de ponerlo en el paréntesis.
slip-not-halved-name = b sin dividir entre 2
slip-square-not-added = Lo que sumas para completar el cuadrado hay que sumarlo en ambos lados.
slip-square-not-added-name = cuadrado sumado en un solo lado
slip-negative-under-root = Vuelve a mirar el signo del número que hay dentro de la raíz cuadrada.
slip-negative-under-root-name = signo del radicando ignorado
slip-has-roots = Esta ecuación sí tiene solución en los números reales. Revisa los signos en Δ = b² − 4ac.
slip-has-roots-name = soluciones reales no encontradas
slip-rounding = Casi, pero revisa el redondeo. Da valores exactos o con al menos 2 decimales.
slip-rounding-name = redondeo
slip-one-wrong = Uno de esos valores es solución y el otro no. Sustituye cada uno en la ecuación.
slip-one-wrong-name = una solución mal
slip-reversed = Revisa el orden de la resta: el discriminante es Δ = b² − 4ac.
slip-reversed-name = 4ac − b²
slip-not-squared = Parece que no elevaste b al cuadrado.
slip-not-squared-name = b sin elevar al cuadrado
slip-factor-missing = Revisa el segundo término: es 4 por a por c.
slip-factor-missing-name = falta el 4 o la a en 4ac
slip-root-taken = El discriminante es el número que hay dentro de la raíz cuadrada, así que no saques la raíz.
slip-root-taken-name = raíz cuadrada de más
slip-other = No es correcto. Revisa cada uno de tus pasos.
slip-other-name = otro error

question-file-line = La línea { DIGITS($line) } no puede ser una pregunta. { $why }
question-file-inequality = La línea { DIGITS($line) } es una inecuación, y solo una ecuación puede ser una pregunta.
question-file-too-long = La línea { DIGITS($line) } tiene demasiadas cifras para ser una pregunta.
question-file-too-many = El archivo tiene más de { $limit } ecuaciones. Envía solo las que quieras asignar.
