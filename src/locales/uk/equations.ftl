equations-none = Рівнянь немає. У кожному рядку мають бути a, b і c, як-от 1,-3,2, або рівняння, як-от x^2 - 3x = -2.
equations-none-but = Рівнянь немає. У кожному рядку мають бути a, b і c, як-от 1,-3,2, або рівняння, як-от x^2 - 3x = -2. { $note }
equations-sequences = Тут послідовності, а не рівняння, тож передай їх команді match.
equations-header =
    { $count ->
        [0] У заголовку в рядку { DIGITS($line) } немає стовпця { $name }. Потрібно по одному стовпцю a, b і c.
       *[other] У заголовку в рядку { DIGITS($line) } кілька стовпців { $name }. Потрібно по одному стовпцю a, b і c.
    }
equations-late-header = У заголовку в рядку { DIGITS($line) } a, b і c стоять в іншому порядку, а рядки над ним не мають заголовка. Перенеси його на початок або дай тим рядкам власний.
equations-row-names-unsure = У рядках на одну клітинку більше, ніж у заголовку, і це можна зрозуміти двояко: перша — номер рядка або остання — зайва. Дай першому стовпцю заголовок або прибери з кожного рядка останній роздільник.

equations-needs-header = Щоб інші стовпці не враховувалися, постав над рядками заголовок із назвами a, b і c.
equations-columns-in-order = Стовпці прочитано як a, b і c, саме в такому порядку.
equations-columns-chosen = Стовпці { AND($headings) } прочитано як a, b і c.
equations-column-chosen = Рівняння взято зі стовпця { $name }.
equations-row-names = Перший стовпець не має заголовка, тож його прочитано як назви рядків — так їх записує R.

equations-code-only = Я прочитав лише текст, оформлений як код, а не решту повідомлення.
equations-try-code = { $fault } Щоб я прочитав лише рівняння, оформи його як код, між зворотними лапками: `x^2 = 4`.
equations-title = Рядок { DIGITS($line) } пропущено як назву: { $text }.
equations-more-titles =
    { $count ->
        [1] Рядок { AND($lines) } пропущено як назву: { $example }.
       *[other] Рядки { AND($lines) } теж пропущено як назви, наприклад { $example }.
    }
equations-comments =
    { $count ->
        [1] Рядок { AND($lines) } пропущено як коментар: { $example }.
       *[other] Пропущено коментарі (усього { $count }), наприклад { $example }: рядки { AND($lines) }.
    }
equations-labels =
    { $count ->
        [1] Позначку { $example } прибрано з рядка { AND($lines) }.
       *[other] Позначки на зразок { $example } прибрано з рядків { AND($lines) }.
    }
equations-remarks =
    { $count ->
        [1] З кінця рядка { AND($lines) } прибрано { $example }.
       *[other] З кінців рядків { AND($lines) } прибрано позначки, примітки чи розділові знаки, наприклад { $example }.
    }
equations-names =
    { $count ->
        [1] Рядок { AND($lines) } задає функцію { $example }, тож знайдено її нулі.
       *[other] Рядки { AND($lines) } задають функції, наприклад { $example }, тож знайдено їхні нулі.
    }
equations-joined =
    { $count ->
        [1] Рядок { AND($lines) } приєднано до попереднього, і вийшло { $example }.
       *[other] Рядки { AND($lines) } приєднано до попередніх, і вийшли рівняння на зразок { $example }.
    }
equations-several =
    { $count ->
        [1] У рядку { AND($lines) } кілька рівнянь, і кожне розв’язано: { $example }.
       *[other] У рядках { AND($lines) } по кілька рівнянь, наприклад { $example }, і кожне розв’язано.
    }
equations-mixed =
    { $count ->
        [1] { $example } у рядку { AND($lines) } прочитано як мішане число: ціле плюс дріб.
       *[other] Числа на зразок { $example } у рядках { AND($lines) } прочитано як мішані: ціле плюс дріб.
    }
equations-accounting =
    { $count ->
        [1] { $example } у рядку { AND($lines) } прочитано як від’ємне число, як у бухгалтерії.
       *[other] Числа на зразок { $example } у рядках { AND($lines) } прочитано як від’ємні, як у бухгалтерії.
    }
equations-thousands =
    { $count ->
        [1] Знак у числі { $example } у рядку { AND($lines) } прочитано як роздільник тисяч, бо в інших числах десятковий роздільник інший.
       *[other] Знаки в числах на зразок { $example } у рядках { AND($lines) } прочитано як роздільники тисяч, бо в інших числах десятковий роздільник інший.
    }
equations-odd-mark =
    { $count ->
        [1] У рядку { AND($lines) } є число { $example }, де десятковий роздільник не такий, як у решті файлу. Його все одно прочитано як десятковий дріб.
       *[other] У рядках { AND($lines) } є числа на зразок { $example }, де десятковий роздільник не такий, як у решті файлу. Їх усе одно прочитано як десяткові дроби.
    }
equations-total =
    { $count ->
        [1] Рядок { AND($lines) } схожий на підсумок, але його розв’язано, як усі інші: { $example }.
       *[other] Рядки { AND($lines) } схожі на підсумки, наприклад { $example }, але їх розв’язано, як усі інші.
    }

problem-width =
    { $count ->
        [1] { $subject } містить одне значення, а потрібні a, b і c.
        [2] { $subject } містить два значення, а потрібні a, b і c.
        [one] { $subject } містить { $number } значення, а потрібні a, b і c.
        [few] { $subject } містить { $number } значення, а потрібні a, b і c.
        [many] { $subject } містить { $number } значень, а потрібні a, b і c.
       *[other] { $subject } містить { $number } значення, а потрібні a, b і c.
    }
problem-header-width =
    { $count ->
        [1] { $subject } містить одне значення, а заголовок — { $width }.
        [one] { $subject } містить { $number } значення, а заголовок — { $width }.
        [few] { $subject } містить { $number } значення, а заголовок — { $width }.
        [many] { $subject } містить { $number } значень, а заголовок — { $width }.
       *[other] { $subject } містить { $number } значення, а заголовок — { $width }.
    }
equations-count =
    { $count ->
        [2] два
        [3] три
        [4] чотири
        [5] п’ять
        [6] шість
        [7] сім
        [8] вісім
        [9] дев’ять
       *[other] { $count }
    }
problem-lone-value = { $subject } містить одне значення, а потрібні a, b і c. Це значення — { $text }.
problem-letters = { $subject } містить літери a, b і c там, де мають бути числа. Якщо це новий заголовок, назви інші його стовпці так само, як вище.
problem-no-value = { $subject } не містить значення для { $name }.
problem-no-equation = { $subject } не містить рівняння у стовпці { $column }.
problem-open-quote = { $subject } містить незакриті лапки.
problem-long-line = { $subject } перевищує ліміт символів ({ $limit }).
problem-not-a-number = { $subject } містить { $text }, а це не число.
problem-date = { $subject } містить дату { $text } замість { $name }. Електронні таблиці перетворюють числа на зразок 3/4 на дати: задай клітинці текстовий формат і введи число ще раз.
problem-number-two-ways = { $subject } містить { $text }, що читається двояко. Напиши { $one } або { $other }.
problem-zero-denominator = { $subject } містить { $text }, а це ділення на нуль.
problem-too-many-digits = { $subject } містить число, що перевищує ліміт цифр ({ $limit }).
problem-exponent = { $subject } містить { $text }, де порядок виходить за межі ±{ $limit }.
problem-root-range = { $subject } має корінь, завеликий або замалий для запису: понад 1.8e308 або ближчий до 0, ніж 5e-324.

problem-label-two-ways = { $subject } читається двояко, бо { $label } може бути і позначкою, і частиною рівняння. Напиши { $one } або { $other }.
problem-one-coefficient = { $subject } задає лише один із коефіцієнтів a, b і c. Запиши всі три в одному рядку, як-от 1, -3, 2.
problem-long-equation = { $subject } містить рівняння, що перевищує ліміт символів ({ $limit }).
problem-ends-too-soon = { $subject } обривається зарано. Запиши на зразок x^2 - 3x = -2.
problem-odd-place = { $subject } містить { $text } у дивному місці. Запиши на зразок x^2 - 3x = -2.
problem-flat-power = { $subject } містить { $text } у дивному місці. Якщо це степінь, напиши ^2.
problem-word = { $subject } містить { $text }, а це не число й не змінна. Якщо це не частина рівняння, прибери це.
problem-wording = { $subject } містить { $text }. Я цього не розумію, а воно може змінити відповідь. Прибери це, щоб отримати всі корені.
problem-condition = { $subject } містить { $text }, що схоже на умову. Я не можу її застосувати, тому для інших рядків подано всі корені. Прибери її або постав перед нею #.
problem-recurring = { $subject } містить { $text }, що схоже на періодичний дріб. Запиши його звичайним дробом, як-от 1/3 замість 0,333…, або постав * перед дужкою, на яку множиш.
problem-irrational = { $subject } містить { $text }. Коефіцієнтами можуть бути лише цілі числа, десяткові та звичайні дроби.
problem-not-equal = { $subject } містить «не дорівнює». Розв’яжи зі знаком = і виключи корені.
problem-letter-e = { $subject } містить e, що не є частиною числа на зразок 1e-3. Якщо це змінна, назви її x.
problem-two-letters = { $subject } містить і { $one }, і { $other }. Залиш одну літеру, а решту заміни числами.
problem-high-power = { $subject } містить степінь, вищий за 2, тож це не квадратне рівняння.
problem-odd-power = { $subject } містить показник степеня, що не є цілим числом від -{ DIGITS($limit) } до { DIGITS($limit) }.
problem-divides-by-zero = { $subject } містить ділення на нуль.
problem-divides-by-unknown = { $subject } містить ділення на змінну, тож у такому вигляді це не квадратне рівняння.
problem-too-much-arithmetic = { $subject } потребує забагато обчислень із дуже довгими числами. Спершу обчисли найбільші степені.
