deck-command = Колоди слів: цього сервера та твої власні
deck-command-add = Додати колоду: для сервера, якщо ти ним керуєш, інакше для себе
deck-command-list = Перелік колод цього сервера та твоїх власних
deck-command-show = Показати картки колоди
deck-command-remove = Видалити колоду
deck-option-name = Як назвати; колоду з такою самою назвою буде замінено
deck-option-which = Яка колода
deck-option-file = Список, текстовий експорт Quizlet чи Anki, CSV або книга Excel; пропусти, щоб вставити текст
deck-option-language = Мова термінів, від якої залежить клавіатура
deck-help = Слова з поясненнями, будь-якою абеткою, зі списку, експорту Quizlet чи Anki або книги Excel. Керівники додають колоди сервера, а власні може додати кожен. Грай через `/hangman deck:`, виправляй картки через `/deck edit`.

deck-form-title = Додати колоду
deck-form-label = Картки
deck-form-description = По терміну в рядку. Пояснення — після табуляції чи тире.
deck-form-example =
    осмос - рух води
    активний центр - місце зв’язування субстрату

deck-summary =
    { $size } { $size ->
        [one] картка
        [few] картки
        [many] карток
       *[other] карток
    }, { $language }
deck-more = … і ще { $more }
deck-replaced =
    Вона замінює колоду з такою самою назвою, що мала { $size } { $size ->
        [one] картку
        [few] картки
        [many] карток
       *[other] карток
    }.
deck-language-wanted = Обери нижче мову термінів, щоб кожна її літера мала клавішу. Доти літери на зразок ñ і å вважаються звичайними, без знаків.
deck-language-choose = Мова термінів
deck-language-option = { $language }
deck-play = Грати
deck-swap = Поміняти боки
deck-undo = Скасувати
deck-removed = Колоду «{ $name }» видалено. Це можна скасувати протягом доби.
deck-undone-gone = Скасовано. Колоди «{ $name }» більше немає.
deck-undone-back =
    Скасовано. Колода «{ $name }» така, як була: { $size } { $size ->
        [one] картка
        [few] картки
        [many] карток
       *[other] карток
    }.

deck-list-title = Колоди
deck-list-empty = Колод ще немає. Додай колоду через `/deck add`.
deck-list-how = Грай через `/hangman deck:` або переглянь картки через `/deck show`.
deck-listed =
    { $usual ->
        [true] - **{ $name }**: { $summary }. Діє в раундах, де колоду не вказано.
       *[false] - **{ $name }**: { $summary }
    }
deck-is-usual = Вона діє у грі дня та в раундах, де колоду не вказано.
deck-cards-hidden = Тому її картки бачать лише керівники сервера.
deck-make-usual = Для всіх раундів
deck-page = Сторінка { $page } з { $pages }
deck-previous = Назад
deck-next = Далі

deck-subject-file = Цей файл зі словами
deck-subject-pasted = Вставлений текст
deck-for-managers = Змінювати колоди сервера можуть лише ті, хто має дозвіл «Керувати сервером». Власну можна створити через /deck add.
deck-name-length =
    Назва колоди має містити від 1 до { $most } { $most ->
        [one] символу
        [few] символів
        [many] символів
       *[other] символів
    }.
deck-unknown = Тут немає колоди «{ $name }». Дивись /deck list.
deck-no-room = На сервері є місце щонайбільше для { $decks } колод і { SIZE($bytes) } карток. Спершу видали якусь колоду.
deck-not-kept = Відтоді змінилося стільки колод, що попередні картки вже не зберігаються. Нічого не скасовано.
deck-changed = Колода відтоді змінилася або цьому повідомленню понад добу, тож нічого не зроблено. Дивись /deck list.
deck-changed-meanwhile = Цю колоду саме змінювали. Спробуй ще раз.
