school-method =
    { $method ->
       *[factorise] Factorizar
        [complete-square] Completar cuadrado
        [formula] Usar la fórmula
    }
school-method-title = { $method }: { $equation }

school-not-quadratic = No tiene término cuadrático, así que no es de segundo grado.
school-too-large = Con números enteros, sus coeficientes pasan de { $limit }: demasiado para resolverla a mano.
school-rearrange = Escríbela en forma general: { $result }
school-multiply = Multiplica ambos lados por { $by }: { $result }
school-divide = Divide ambos lados entre { $by }: { $result }
school-answer = Respuesta: { $roots }
school-roots = { OR($roots) }
school-surd-roots = { $exact }, es decir, { OR($rounded) } con 2 decimales
school-repeated-root = { $root } (raíz doble)
school-no-roots = no tiene raíces reales

school-two-numbers = Busca dos números con producto { $product } y suma { $sum }: { AND($numbers) }
school-brackets = Ponlos en los paréntesis: { $result }
school-split = Descompón el término lineal: { $result }
school-pairs = Factoriza cada pareja: { $result }
school-common-factor = Saca el factor común { $factor }: { $result }
school-two-squares = Factoriza la diferencia de cuadrados: { $result }
school-zero-factor = Un producto es 0 solo si algún factor lo es: { OR($equations) }
school-no-two-numbers = No hay dos números enteros con producto { $product } y suma { $sum }.
school-no-factors-surd = No se puede factorizar con enteros ni fracciones, porque su discriminante, { $discriminant }, no es un cuadrado perfecto. Completa el cuadrado o usa la fórmula.
school-no-factors-negative = No se puede factorizar, porque su discriminante, { $discriminant }, es negativo: no tiene raíces reales.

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
       *[positive] Es positivo, así que hay dos raíces reales.
        [nought] Es 0, así que hay una raíz doble.
        [negative] Es negativo, así que no hay raíces reales.
    }
school-formula = Sustituye en (−b ± √(b² − 4ac))/(2a): { $result }
school-simplify-root = Simplifica la raíz cuadrada: { $result }

school-boundary = Primero busca dónde vale 0 el lado izquierdo: { $result }
school-critical-values = Valores críticos: { $roots }
school-sketch-crosses =
    { $opens ->
       *[up] La gráfica de { $left } se abre hacia arriba, así que está por debajo del eje entre sus raíces y por encima fuera de ellas.
        [down] La gráfica de { $left } se abre hacia abajo, así que está por encima del eje entre sus raíces y por debajo fuera de ellas.
    }
school-sketch-touches =
    { $opens ->
       *[up] La gráfica de { $left } se abre hacia arriba, así que toca el eje en su raíz y está por encima en el resto.
        [down] La gráfica de { $left } se abre hacia abajo, así que toca el eje en su raíz y está por debajo en el resto.
    }
school-sketch-misses =
    { $opens ->
       *[up] La gráfica de { $left } se abre hacia arriba y no tiene raíces reales, así que siempre está por encima del eje.
        [down] La gráfica de { $left } se abre hacia abajo y no tiene raíces reales, así que siempre está por debajo del eje.
    }
