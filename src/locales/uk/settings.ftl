settings-command = Часовий пояс сервера, слова для Шибениці, ігрові поля, підсумки дня, результати й семестр
settings-option-timezone = Коли змінюється день, наприклад Europe/Kyiv
settings-option-words = Список, експорт карток або книга Excel зі словами для Шибениці, наприклад словник класу
settings-option-word-language = Вбудовані слова для Шибениці: мовою сервера або англійською
settings-option-boards = private ховає одиночні ігри з каналів; public залишає вибір гравцям
settings-help = Для керівників сервера: часовий пояс, власні слова для Шибениці, приватні ігрові поля, підсумки кожного дня, результати в CSV і новий семестр.
settings-for-managers = Налаштування доступні тим, хто має дозвіл «Керувати сервером».
settings-title = Налаштування сервера

settings-zone = Часовий пояс
settings-zone-value =
    { $zone }. Ігри дня змінюються опівночі за цим часом.
    > Задати: `/settings timezone:`
settings-zone-set = Часовий пояс встановлено.
time-zone-unknown = Я не знаю часового поясу «{ $text }»; вкажи регіон і місто, наприклад Europe/Kyiv або America/New_York.

settings-words = Слова для Шибениці
settings-words-built-in = Вбудований список.
settings-words-own =
    Власний список сервера: { $words } { $words ->
        [one] слово
        [few] слова
        [many] слів
       *[other] слів
    } у колоді «{ $name }».
settings-words-how = > Прикріпи список до `/settings words:`
settings-words-reset = Вбудовані слова
settings-words-were-reset =
    { $file ->
        [true] У нових раундах будуть слова з файлу бота.
       *[false] У нових раундах будуть вбудовані слова.
    }
settings-words-file =
    { $words ->
        [one] { $words } слово з файлу цього бота.
        [few] { $words } слова з файлу цього бота.
       *[other] { $words } слів із файлу цього бота.
    }
settings-words-language =
    { $english ->
        [true]
            Вбудований список, англійською.
            > Змінити: `/settings word-language:server`
       *[false]
            Вбудований список, українською.
            > Змінити: `/settings word-language:english`
    }
settings-word-language-set =
    { $english ->
        [true] Вбудовані слова тепер англійські.
       *[false] Вбудовані слова тепер мовою сервера.
    } Розпочата гра дня зберігає своє слово.

settings-boards = Ігрові поля
settings-boards-value =
    { $private ->
        [true]
            Одиночну гру бачить лише її гравець.
            > Змінити: `/settings boards:public`
       *[false]
            Одиночні ігри видно в каналі.
            > Змінити: `/settings boards:private`
    }
settings-boards-set =
    { $private ->
        [true] Відтепер одиночні ігри приватні, зокрема й розпочаті.
       *[false] Нові одиночні ігри буде видно в каналі, якщо гравець не вирішить інакше.
    }

settings-term = Семестр
settings-term-first = Враховуються всі дотеперішні ігри.
settings-term-began = Початок: { $date }.
settings-standings = Результати в CSV
standings-title = Результати
standings-so-far = Усі рейтинги цього семестру на цей час.
term-new = Новий семестр
term-question-title = Почати новий семестр?
term-question = У рейтингах, рекордах і серіях враховуватимуться лише ігри, завершені відтепер. Нічого не стирається, а старі результати ти отримаєш файлом.
term-start = Почати новий семестр
term-begun-title = Почався новий семестр
term-begun = Це остаточні результати минулого семестру.
term-stale-title = Новий семестр не почався
term-stale = Це запитання стосувалося семестру, який уже завершився ({ $date }). Ось його остаточні результати. Щоб завершити поточний семестр, запусти /settings ще раз.
term-choose = Результати минулого семестру
term-first = До { $end }
term-later = { $start } — { $end }
term-numbered = Семестр { $number }: { $dates }
term-final = Остаточні результати минулого семестру. { $dates }.
term-unknown = Я не знаю такого семестру. Запусти /settings ще раз.
