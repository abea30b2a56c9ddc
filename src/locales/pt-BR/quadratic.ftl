quadratic-description = Resolva ax² + bx + c = 0 de forma exata. Sem arquivo nem equação, abre um formulário
quadratic-option-file = Um CSV ou uma planilha com a, b e c em cada linha, ou uma lista de equações
quadratic-option-equation = Como 1, -3, 2 ou x^2 - 3x = -2 ou x^2 < 9
quadratic-help = Resolve uma equação ou inequação e mostra a resolução, ou todas as linhas de um CSV, planilha ou lista de exercícios. Para colar equações, envie só /quadratic.
quadratic-file-and-equation = Envie um arquivo ou uma equação, não os dois.
quadratic-form-title = Resolver equações do 2º grau
quadratic-form-label = Equações
quadratic-form-description = Uma por linha: a, b e c, ou a equação. Pode colar da planilha.
quadratic-progress =
    Resolvendo: { $rows ->
        [1] { $rows } linha
       *[other] { $rows } linhas
    } até agora.

quadratic-line = A linha { DIGITS($line) }
quadratic-typed = O que você digitou
quadratic-two-roots = Duas raízes: { $x1 } e { $x2 }.
quadratic-two-roots-alike = Duas raízes: { $x1 } e { $x2 }. Elas só diferem depois dos algarismos mostrados.
quadratic-one-root = Uma raiz: { $x1 }.
quadratic-no-roots = Não há raízes reais.
quadratic-linear = Do 1º grau, com uma raiz: { $x1 }.
quadratic-all = Todo { $unknown } é raiz.
quadratic-contradiction = Uma contradição: nenhum { $unknown } é raiz.
quadratic-solution = Conjunto solução: { $set }.
quadratic-solution-alike = Conjunto solução: { $set }. Os dois extremos só diferem depois dos algarismos mostrados.
quadratic-set = { OR($parts) }
quadratic-set-all = todo { $x } real
quadratic-set-all-but = todo { $x } real, exceto { $root }
quadratic-set-empty = nenhum { $x } real

quadratic-title = Equação do 2º grau
quadratic-rows =
    { $rows ->
        [1] { $rows } linha
       *[other] { $rows } linhas
    }
quadratic-kind-count =
    { $kind ->
        [two-roots] { $count } com duas raízes
        [one-root] { $count } com uma raiz
        [none] { $count } sem raízes reais
        [linear] { $count } do 1º grau
        [all] { $count ->
            [one] { $count } verdadeira para todo x
           *[other] { $count } verdadeiras para todo x
        }
        [contradiction] { $count ->
            [one] { $count } falsa para todo x
           *[other] { $count } falsas para todo x
        }
        [inequality] { $count ->
            [one] { $count } inequação
           *[other] { $count } inequações
        }
       *[invalid] { $count ->
            [one] { $count } inválida
           *[other] { $count } inválidas
        }
    }
quadratic-not-solved = Não resolvidas
quadratic-more-invalid = … e mais { $count }.
quadratic-row-heading = Linha { DIGITS($line) }: { $equation }
quadratic-exact-roots =
    { $kind ->
       *[pair] Duas raízes: { AND($forms) }.
        [repeated] Uma raiz: { AND($forms) }.
        [linear] Do 1º grau, com uma raiz: { AND($forms) }.
    }
quadratic-list = { AND($values) }
quadratic-in-decimals = Em decimais: { $values }.
quadratic-rounded = Arredondando: { $values }.
quadratic-discriminant = Discriminante
quadratic-formula = Fórmula
quadratic-complex-roots = Raízes complexas
quadratic-vertex = Vértice
quadratic-vertex-at =
    { $opens ->
        [up] { $vertex }, e a parábola tem concavidade para cima.
       *[down] { $vertex }, e a parábola tem concavidade para baixo.
    }

quadratic-plot-description = O gráfico do primeiro membro de cada equação, com um ponto em cada raiz real.
quadratic-plot-all =
    { $rows ->
        [one] O gráfico
       *[other] Os gráficos
    }
quadratic-plot-some = { $drawn } de { $rows } linhas
quadratic-plot-vertex = vértice { $point }
quadratic-plot-root-and-vertex = raiz e vértice { $point }
quadratic-plot-from-vertex = { $x }, a partir do vértice
quadratic-plot-solution = onde { $inequality }
quadratic-plot-with-dots = { $title }, com um ponto por raiz
