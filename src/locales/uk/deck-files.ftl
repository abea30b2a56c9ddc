deck-entry = «{ $text }» у рядку { DIGITS($line) }

deck-unplayable = { $subject } не містить придатних для гри слів: кількість літер у терміні має бути від 1 до { $most }.
deck-language-unknown = Я не знаю мови «{ $text }». Вкажи її англійську назву або код, наприклад Spanish чи es.
deck-language-none = мову не вказано

deck-header = Рядок { DIGITS($line) } прочитано як заголовок.
deck-title = «{ $text }» прочитано як назву.
deck-columns = Терміни взято зі стовпця { $term }, а пояснення — зі стовпця { $clue }.
deck-other-columns =
    У { $count } { $count ->
        [one] рядку
        [few] рядках
        [many] рядках
       *[other] рядках
    } є й інші клітинки, їх пропущено.
deck-all-terms = Кожен елемент прочитано як термін. Щоб додати пояснення, постав над двома стовпцями заголовок на зразок «Term, Clue».
deck-split-at-spaces = Кожне слово прочитано як термін. Щоб зберегти вислів цілим, запиши його в лапках в окремому рядку.
deck-one-phrase = Єдиний рядок прочитано як один термін. Якщо їх кілька, розділи їх комами.
deck-split-at-semicolons = Крапки з комою прочитано як кінці карток.
deck-labels =
    { $count ->
        [1] Позначку «{ $example }» прибрано.
       *[other] Прибрано позначки на зразок «{ $example }» (усього { $count }).
    }
deck-markup =
    Форматування, звуки й зображення вилучено з { $count } { $count ->
        [one] картки
        [few] карток
        [many] карток
       *[other] карток
    }.
deck-no-clue =
    { $count } { $count ->
        [one] термін не має
        [few] терміни не мають
        [many] термінів не мають
       *[other] термінів не мають
    } пояснення ({ AND($which) }).
deck-clues-cut =
    { $count } { $count ->
        [one] пояснення
        [few] пояснення
        [many] пояснень
       *[other] пояснень
    } скорочено до { $most } { $most ->
        [one] символу
        [few] символів
        [many] символів
       *[other] символів
    } ({ AND($which) }).
deck-letters-revealed = На клавіатурі ({ $language }) немає { AND($letters) }, тож ці літери буде відкрито від початку.

deck-comments =
    Пропущено { $count } { $count ->
        [one] коментар
        [few] коментарі
        [many] коментарів
       *[other] коментарів
    } ({ AND($which) }).
deck-skipped-letterless =
    Пропущено { $count } { $count ->
        [one] запис
        [few] записи
        [many] записів
       *[other] записів
    } ({ AND($which) }): у терміні має бути хоч одна літера.
deck-skipped-long =
    Пропущено { $count } { $count ->
        [one] запис
        [few] записи
        [many] записів
       *[other] записів
    } ({ AND($which) }): літер у терміні може бути щонайбільше { $most }.
deck-skipped-underscore =
    Пропущено { $count } { $count ->
        [one] запис
        [few] записи
        [many] записів
       *[other] записів
    } ({ AND($which) }): знак підкреслення скидався б на приховану літеру.
deck-skipped-repeated =
    Пропущено { $count } { $count ->
        [one] запис
        [few] записи
        [many] записів
       *[other] записів
    } ({ AND($which) }): така картка вже була.
deck-error-values =
    Пропущено { $count } { $count ->
        [one] запис
        [few] записи
        [many] записів
       *[other] записів
    } ({ AND($which) }): замість терміна чи пояснення стоїть код помилки електронної таблиці.
deck-term-or-clue =
    Пропущено { $count } { $count ->
        [one] рядок
        [few] рядки
        [many] рядків
       *[other] рядків
    } ({ AND($which) }): це може бути і термін, і продовження пояснення вище. Додай до терміна пояснення, а пояснення пиши в один рядок.
deck-one-or-several =
    Пропущено { $count } { $count ->
        [one] рядок
        [few] рядки
        [many] рядків
       *[other] рядків
    } ({ AND($which) }): це може бути і один термін, і кілька. Один термін візьми в лапки, а кілька запиши в окремих рядках.
deck-no-term = Пропущено рядків, порожніх у стовпці термінів: { $count } ({ AND($which) }).
deck-outside-table = Пропущено рядків поза таблицею: { $count } ({ AND($which) }).
