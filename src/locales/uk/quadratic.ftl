quadratic-description = Точно розв’язати ax² + bx + c = 0. Без файлу чи рівняння відкриває форму
quadratic-option-file = Файл CSV чи книга Excel з a, b і c в кожному рядку або список рівнянь
quadratic-option-equation = Наприклад, 1, -3, 2 або x^2 - 3x = -2 або x^2 < 9
quadratic-help = Розв’язує рівняння чи нерівність і показує розв’язання, або ж розв’язує кожен рядок файлу CSV, книги Excel чи аркуша із завданнями. Щоб вставити рівняння, надішли лише /quadratic.
quadratic-file-and-equation = Вкажи щось одне: або файл, або рівняння.
quadratic-form-title = Розв’язати квадратні рівняння
quadratic-form-label = Рівняння
quadratic-form-description = По одному в рядку: a, b і c або повністю. Можна рядки таблиці.
quadratic-progress =
    Розв’язую: уже { $rows } { $rows ->
        [one] рядок
        [few] рядки
        [many] рядків
       *[other] рядків
    }.

quadratic-line = Рядок { DIGITS($line) }
quadratic-typed = Введений запис
quadratic-two-roots = Два корені: { $x1 } і { $x2 }.
quadratic-two-roots-alike = Два корені: { $x1 } і { $x2 }. Вони відрізняються лише за межами показаних цифр.
quadratic-one-root = Один корінь: { $x1 }.
quadratic-no-roots = Дійсних коренів немає.
quadratic-linear = Лінійне, з одним коренем: { $x1 }.
quadratic-all = Будь-яке значення { $unknown } є коренем.
quadratic-contradiction = Суперечність: жодне значення { $unknown } не є коренем.
quadratic-solution = Розв’язок: { $set }.
quadratic-solution-alike = Розв’язок: { $set }. Два кінці відрізняються лише за межами показаних цифр.
quadratic-set = { OR($parts) }
quadratic-set-all = усі дійсні { $x }
quadratic-set-all-but = усі дійсні { $x }, крім { $root }
quadratic-set-empty = таких дійсних { $x } немає

quadratic-title = Квадратне рівняння
quadratic-rows =
    { $rows } { $rows ->
        [one] рядок
        [few] рядки
        [many] рядків
       *[other] рядків
    }
quadratic-kind-count =
    { $kind ->
        [two-roots] { $count } з двома коренями
        [one-root] { $count } з одним коренем
        [none] { $count } без дійсних коренів
        [linear] { $count } { $count ->
                [one] лінійне
                [few] лінійні
                [many] лінійних
               *[other] лінійних
            }
        [all] { $count } { $count ->
                [one] правильне
                [few] правильні
                [many] правильних
               *[other] правильних
            } для всіх x
        [contradiction] { $count } { $count ->
                [one] хибне
                [few] хибні
                [many] хибних
               *[other] хибних
            } для всіх x
        [inequality] { $count } { $count ->
                [one] нерівність
                [few] нерівності
                [many] нерівностей
               *[other] нерівностей
            }
       *[invalid] { $count } з помилкою в записі
    }
quadratic-not-solved = Не розв’язано
quadratic-more-invalid = … і ще { $count }.
quadratic-row-heading = Рядок { DIGITS($line) }: { $equation }
quadratic-exact-roots =
    { $kind ->
       *[pair] Два корені: { AND($forms) }.
        [repeated] Один корінь: { AND($forms) }.
        [linear] Лінійне, з одним коренем: { AND($forms) }.
    }
quadratic-list = { AND($values) }
quadratic-in-decimals = У десяткових дробах: { $values }.
quadratic-rounded = Округлено: { $values }.
quadratic-discriminant = Дискримінант
quadratic-formula = Формула
quadratic-complex-roots = Комплексні корені
quadratic-vertex = Вершина
quadratic-vertex-at =
    { $opens ->
        [up] { $vertex }, вітки параболи напрямлені вгору.
       *[down] { $vertex }, вітки параболи напрямлені вниз.
    }

quadratic-plot-description = Графік лівої частини кожного рівняння з точкою в кожному дійсному корені.
quadratic-plot-all =
    { $rows ->
        [1] Графік
       *[other] Графіки
    }
quadratic-plot-some =
    { $drawn } з { $rows } { $rows ->
        [one] рядка
        [few] рядків
        [many] рядків
       *[other] рядків
    }
quadratic-plot-vertex = вершина { $point }
quadratic-plot-root-and-vertex = корінь і вершина { $point }
quadratic-plot-from-vertex = { $x }, відлік від вершини
quadratic-plot-solution = де { $inequality }
quadratic-plot-with-dots = { $title }, точки — корені
