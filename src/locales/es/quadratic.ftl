quadratic-description = Resuelve ax² + bx + c = 0 de forma exacta. Sin archivo ni ecuación, abre un formulario
quadratic-option-file = Un CSV o un libro de Excel con a, b y c en cada fila, o una lista de ecuaciones
quadratic-option-equation = Por ejemplo, 1, -3, 2 o x^2 - 3x = -2 o x^2 < 9
quadratic-help = Resuelve paso a paso una ecuación o inecuación, o todas las filas de un CSV, un libro de Excel o una hoja de ejercicios. Para pegar ecuaciones, envía solo /quadratic.
quadratic-file-and-equation = Indica un archivo o una ecuación, pero no ambos.
quadratic-form-title = Resolver ecuaciones de segundo grado
quadratic-form-label = Ecuaciones
quadratic-form-description = Una por línea: a, b y c, o completa. Sirven filas de Excel.
quadratic-progress =
    Resolviendo: { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    } hasta ahora.

quadratic-line = La línea { DIGITS($line) }
quadratic-typed = Lo que escribiste
quadratic-two-roots = Dos soluciones: { $x1 } y { $x2 }.
quadratic-two-roots-alike = Dos soluciones: { $x1 } y { $x2 }. Solo se diferencian más allá de las cifras mostradas.
quadratic-one-root = Una solución: { $x1 }.
quadratic-no-roots = No tiene soluciones reales.
quadratic-linear = Lineal, con una solución: { $x1 }.
quadratic-all = Todo valor real de { $unknown } es solución.
quadratic-contradiction = Una contradicción: ningún valor de { $unknown } es solución.
quadratic-solution = Solución: { $set }.
quadratic-solution-alike = Solución: { $set }. Los dos extremos solo se diferencian más allá de las cifras mostradas.
quadratic-set = { OR($parts) }
quadratic-set-all = todo { $x } real
quadratic-set-all-but = todo { $x } real excepto { $root }
quadratic-set-empty = ningún { $x } real

quadratic-title = Ecuación de segundo grado
quadratic-rows =
    { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    }
quadratic-kind-count =
    { $kind ->
        [two-roots] { $count } con dos soluciones
        [one-root] { $count } con una solución
        [none] { $count } sin soluciones reales
        [linear] { $count ->
            [one] { $count } lineal
           *[other] { $count } lineales
        }
        [all] { $count ->
            [one] { $count } cierta para todo x
           *[other] { $count } ciertas para todo x
        }
        [contradiction] { $count ->
            [one] { $count } falsa para todo x
           *[other] { $count } falsas para todo x
        }
        [inequality] { $count ->
            [one] { $count } inecuación
           *[other] { $count } inecuaciones
        }
       *[invalid] { $count ->
            [one] { $count } no válida
           *[other] { $count } no válidas
        }
    }
quadratic-not-solved = Sin resolver
quadratic-more-invalid = … y { $count } más.
quadratic-row-heading = Línea { DIGITS($line) }: { $equation }
quadratic-exact-roots =
    { $kind ->
       *[pair] Dos soluciones: { AND($forms) }.
        [repeated] Una solución: { AND($forms) }.
        [linear] Lineal, con una solución: { AND($forms) }.
    }
quadratic-list = { AND($values) }
quadratic-in-decimals = En decimales: { $values }.
quadratic-rounded = Redondeando: { $values }.
quadratic-discriminant = Discriminante
quadratic-formula = Fórmula
quadratic-complex-roots = Soluciones complejas
quadratic-vertex = Vértice
quadratic-vertex-at =
    { $opens ->
        [up] { $vertex }, y la parábola se abre hacia arriba.
       *[down] { $vertex }, y la parábola se abre hacia abajo.
    }

quadratic-plot-description = La gráfica del lado izquierdo de cada ecuación, con un punto en cada raíz real.
quadratic-plot-all =
    { $rows ->
        [one] Gráfica
       *[other] Gráficas
    }
quadratic-plot-some = { $drawn } de { $rows } filas
quadratic-plot-vertex = vértice { $point }
quadratic-plot-root-and-vertex = raíz y vértice { $point }
quadratic-plot-from-vertex = { $x }, medido desde el vértice
quadratic-plot-solution = donde { $inequality }
quadratic-plot-with-dots = { $title }, con un punto por raíz
