school-method =
    { $method ->
       *[factorise] Fatorar
        [complete-square] Completar quadrados
        [formula] Usar Bhaskara
        [p-q] Fórmula p-q
    }
school-method-title = { $method }: { $equation }

## Letters and signs, as this language’s schools write them

school-discriminant-name = Δ
school-discriminant-sum = Δ = b² − 4ac = { $b }² − 4 · { $a } · { $c } { $equals }
school-the-formula = (−b ± √Δ)/(2a)
school-product = { $a } · { $c } = { $result }

school-not-quadratic = Não há termo ao quadrado, então não é do 2º grau.
school-too-large = Em números inteiros, os coeficientes passam de { $limit }, o que é demais para fazer à mão.
school-rearrange = Escreva na forma ax² + bx + c = 0: { $result }
school-multiply = Multiplique os dois membros por { $by }: { $result }
school-divide = Divida os dois membros por { $by }: { $result }
school-answer = Resposta: { $roots }
school-roots = { OR($roots) }
school-surd-roots = { $exact }, que dá { OR($rounded) } com 2 casas decimais
school-repeated-root = { $root } (raiz dupla)
school-no-roots = não há raízes reais

school-two-numbers = Ache dois números com produto { $product } e soma { $sum }: { AND($numbers) }
school-brackets = Coloque-os nos parênteses: { $result }
school-split = Separe o termo do meio: { $result }
school-pairs = Fatore cada par: { $result }
school-common-factor = Ponha o fator comum { $factor } em evidência: { $result }
school-two-squares = Fatore a diferença de dois quadrados: { $result }
school-zero-factor = Um produto só é 0 se um dos fatores for 0: { OR($equations) }
school-no-two-numbers = Não há dois inteiros com produto { $product } e soma { $sum }.
school-no-factors-surd = Não dá para fatorar com inteiros ou frações, porque o discriminante, { $discriminant }, não é um quadrado perfeito. Complete quadrados ou use a fórmula de Bhaskara.
school-no-factors-negative = Não dá para fatorar, porque o discriminante, { $discriminant }, é negativo: não há raízes reais.

school-move-constant = Passe o termo independente para a direita: { $result }
school-add-square = Divida o coeficiente de { $x } por 2 e some o quadrado disso, { $square }, aos dois membros: { $result }
school-as-square = Escreva o primeiro membro como um quadrado: { $result }
school-square-root = Tire a raiz quadrada dos dois membros: { $result }
school-negative-square = Nenhum número real tem quadrado negativo.
school-vertex-form = Na forma canônica, a expressão fica { $form }, então o vértice é { $vertex }.

school-coefficients = Identifique os coeficientes: a = { $a }; b = { $b }; c = { $c }
school-discriminant = Calcule o discriminante: { $result }
school-root-count =
    { $sign ->
       *[positive] Ele é positivo, então há duas raízes reais.
        [nought] Ele é 0, então há uma raiz dupla.
        [negative] Ele é negativo, então não há raízes reais.
    }
school-formula = Substitua em { $formula }: { $result }
school-simplify-root = Simplifique a raiz quadrada: { $result }
school-p-and-q = Compare com { $x }² + p{ $x } + q = 0: p = { $p }; q = { $q }
school-under-root = Calcule o número dentro da raiz quadrada: { $result }
school-p-q-formula = Substitua em −p/2 ± √((p/2)² − q): { $result }

school-boundary = Para começar, ache onde o primeiro membro é 0: { $result }
school-critical-values = Zeros da função: { $roots }
school-sketch-crosses =
    { $opens ->
       *[up] O gráfico de { $curve } tem concavidade para cima, então fica abaixo do eixo entre as raízes e acima dele fora delas.
        [down] O gráfico de { $curve } tem concavidade para baixo, então fica acima do eixo entre as raízes e abaixo dele fora delas.
    }
school-sketch-touches =
    { $opens ->
       *[up] O gráfico de { $curve } tem concavidade para cima, então toca o eixo na raiz e fica acima dele nos outros pontos.
        [down] O gráfico de { $curve } tem concavidade para baixo, então toca o eixo na raiz e fica abaixo dele nos outros pontos.
    }
school-sketch-misses =
    { $opens ->
       *[up] O gráfico de { $curve } tem concavidade para cima e não há raízes reais, então ele fica sempre acima do eixo.
        [down] O gráfico de { $curve } tem concavidade para baixo e não há raízes reais, então ele fica sempre abaixo do eixo.
    }
