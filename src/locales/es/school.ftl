school-method =
    { $method ->
       *[factorise] Factorizar
        [complete-square] Completar cuadrado
        [formula] Usar la fórmula
        [p-q] Fórmula p-q
    }
school-method-title = { $method }: { $equation }

## Letters and signs, as this language’s schools write them

school-discriminant-name = Δ
school-discriminant-sum = Δ = b² − 4ac = { $b }² − 4 · { $a } · { $c } { $equals }
school-the-formula = (−b ± √(b² − 4ac))/(2a)
school-product = { $a } · { $c } = { $result }

school-not-quadratic = No tiene término cuadrático, así que no es de segundo grado.
school-too-large = Con números enteros, sus coeficientes pasan de { $limit }: demasiado para resolverla a mano.
school-rearrange = Escríbela en la forma ax² + bx + c = 0: { $result }
school-multiply = Multiplica ambos lados por { $by }: { $result }
school-divide = Divide ambos lados entre { $by }: { $result }
school-answer = Respuesta: { $roots }
school-roots = { OR($roots) }
school-surd-roots = { $exact }, es decir, { OR($rounded) } con 2 decimales
school-repeated-root = { $root } (solución doble)
school-no-roots = no tiene soluciones reales

school-two-numbers = Busca dos números con producto { $product } y suma { $sum }: { AND($numbers) }
school-brackets = Ponlos en los paréntesis: { $result }
school-split = Descompón el término lineal: { $result }
school-pairs = Factoriza cada pareja: { $result }
school-common-factor = Saca el factor común { $factor }: { $result }
school-two-squares = Factoriza la diferencia de cuadrados: { $result }
school-zero-factor = Un producto es 0 solo si algún factor lo es: { OR($equations) }
school-no-two-numbers = No hay dos números enteros con producto { $product } y suma { $sum }.
school-no-factors-surd = No se puede factorizar con enteros ni fracciones, porque su discriminante, { $discriminant }, no es un cuadrado perfecto. Completa el cuadrado o usa la fórmula.
school-no-factors-negative = No se puede factorizar, porque su discriminante, { $discriminant }, es negativo: no tiene soluciones reales.

school-move-constant = Pasa el término independiente a la derecha: { $result }
school-add-square = Divide entre 2 el coeficiente de { $x } y suma el cuadrado del resultado, { $square }, en ambos lados: { $result }
school-as-square = Escribe el lado izquierdo como un cuadrado: { $result }
school-square-root = Saca la raíz cuadrada en ambos lados: { $result }
school-negative-square = Ningún número real tiene cuadrado negativo.
school-vertex-form = Al completar el cuadrado, la expresión queda { $form }, así que su vértice es { $vertex }.

school-coefficients = Identifica los coeficientes: a = { $a }; b = { $b }; c = { $c }
school-discriminant = Calcula el discriminante: { $result }
school-root-count =
    { $sign ->
       *[positive] Es positivo, así que la ecuación tiene dos soluciones reales.
        [nought] Es 0, así que la ecuación tiene una solución doble.
        [negative] Es negativo, así que la ecuación no tiene soluciones reales.
    }
school-formula = Sustituye en { $formula }: { $result }
school-simplify-root = Simplifica la raíz cuadrada: { $result }
school-p-and-q = Compárala con { $x }² + p{ $x } + q = 0: p = { $p }; q = { $q }
school-under-root = Calcula el número que hay dentro de la raíz cuadrada: { $result }
school-p-q-formula = Sustituye en −p/2 ± √((p/2)² − q): { $result }

school-boundary = Primero busca dónde vale 0 el lado izquierdo: { $result }
school-critical-values = Valores críticos: { $roots }
school-sketch-crosses =
    { $opens ->
       *[up] La parábola { $curve } se abre hacia arriba, así que está por debajo del eje entre sus raíces y por encima fuera de ellas.
        [down] La parábola { $curve } se abre hacia abajo, así que está por encima del eje entre sus raíces y por debajo fuera de ellas.
    }
school-sketch-touches =
    { $opens ->
       *[up] La parábola { $curve } se abre hacia arriba, así que toca el eje en su raíz y está por encima en el resto.
        [down] La parábola { $curve } se abre hacia abajo, así que toca el eje en su raíz y está por debajo en el resto.
    }
school-sketch-misses =
    { $opens ->
       *[up] La parábola { $curve } se abre hacia arriba y no tiene raíces reales, así que siempre está por encima del eje.
        [down] La parábola { $curve } se abre hacia abajo y no tiene raíces reales, así que siempre está por debajo del eje.
    }
