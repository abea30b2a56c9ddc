school-method =
    { $method ->
       *[factorise] На множники
        [complete-square] Повний квадрат
        [formula] За формулою
        [p-q] Формула p-q
    }
school-method-title = { $method }: { $equation }

## Letters and signs, as this language’s schools write them

school-discriminant-name = D
school-discriminant-sum = D = b² − 4ac = { $b }² − 4 · { $a } · { $c } { $equals }
school-the-formula = (−b ± √D)/(2a)
school-product = { $a } · { $c } = { $result }

school-not-quadratic = Тут немає квадрата змінної, тож це не квадратне рівняння.
school-too-large = У цілих числах коефіцієнти перевищують { $limit }, а це забагато для обчислень вручну.
school-rearrange = Перенеси всі доданки в ліву частину: { $result }
school-multiply = Помнож обидві частини на { $by }: { $result }
school-divide = Поділи обидві частини на { $by }: { $result }
school-answer = Відповідь: { $roots }
school-roots = { OR($roots) }
school-surd-roots = { $exact }, тобто { OR($rounded) } з точністю до сотих
school-repeated-root = { $root } (два рівні корені)
school-no-roots = дійсних коренів немає

school-two-numbers = Знайди два числа з добутком { $product } і сумою { $sum }: { AND($numbers) }
school-brackets = Запиши їх у дужки: { $result }
school-split = Розбий середній член на два доданки: { $result }
school-pairs = Розклади кожну пару на множники: { $result }
school-common-factor = Винеси за дужки спільний множник { $factor }: { $result }
school-two-squares = Розклади різницю квадратів на множники: { $result }
school-zero-factor = Добуток дорівнює 0, лише коли якийсь множник дорівнює 0: { OR($equations) }
school-no-two-numbers = Немає двох цілих чисел із добутком { $product } і сумою { $sum }.
school-no-factors-surd = На множники з цілими числами чи дробами не розкладається, бо дискримінант { $discriminant } не є точним квадратом. Виділи повний квадрат або скористайся формулою.
school-no-factors-negative = На множники не розкладається, бо дискримінант { $discriminant } від’ємний: дійсних коренів немає.

school-move-constant = Перенеси вільний член у праву частину: { $result }
school-add-square = Візьми половину коефіцієнта при { $x } і додай її квадрат, тобто { $square }, до обох частин: { $result }
school-as-square = Запиши ліву частину як квадрат: { $result }
school-square-root = Добудь квадратний корінь з обох частин: { $result }
school-negative-square = Квадрат дійсного числа не буває від’ємним.
school-vertex-form = Після виділення повного квадрата тричлен має вигляд { $form }, тож вершина параболи — { $vertex }.

school-coefficients = Випиши коефіцієнти: a = { $a }; b = { $b }; c = { $c }
school-discriminant = Обчисли дискримінант: { $result }
school-root-count =
    { $sign ->
       *[positive] Він додатний, тож є два дійсні корені.
        [nought] Він дорівнює 0, тож є два рівні корені.
        [negative] Він від’ємний, тож дійсних коренів немає.
    }
school-formula = Підстав ці числа в { $formula }: { $result }
school-simplify-root = Спрости квадратний корінь: { $result }
school-p-and-q = Порівняй зі зведеним рівнянням { $x }² + p{ $x } + q = 0: p = { $p }; q = { $q }
school-under-root = Обчисли підкореневий вираз: { $result }
school-p-q-formula = Підстав ці числа в −p/2 ± √((p/2)² − q): { $result }

school-boundary = Спершу знайди, де ліва частина дорівнює 0: { $result }
school-critical-values = Нулі функції: { $roots }
school-sketch-crosses =
    { $opens ->
       *[up] Вітки параболи { $curve } напрямлені вгору, тож між коренями вона нижче осі, а поза ними — вище.
        [down] Вітки параболи { $curve } напрямлені вниз, тож між коренями вона вище осі, а поза ними — нижче.
    }
school-sketch-touches =
    { $opens ->
       *[up] Вітки параболи { $curve } напрямлені вгору, тож у корені вона дотикається до осі, а в інших точках лежить вище.
        [down] Вітки параболи { $curve } напрямлені вниз, тож у корені вона дотикається до осі, а в інших точках лежить нижче.
    }
school-sketch-misses =
    { $opens ->
       *[up] Вітки параболи { $curve } напрямлені вгору, а дійсних коренів немає, тож вона вся лежить вище осі.
        [down] Вітки параболи { $curve } напрямлені вниз, а дійсних коренів немає, тож вона вся лежить нижче осі.
    }
