file-subject = Файл
file-standard-input = Стандартний ввід
file-empty = { $subject } не містить даних.
file-too-large = { $subject } після розпакування перевищує ліміт { SIZE($limit) }. Розділи його на менші файли.
file-damaged-gzip = { $subject } — пошкоджений або обірваний файл gzip. Завантаж або запакуй його ще раз.
file-colour-codes = { $subject } містить коди кольорів термінала. Збережи його ще раз без кольорів.
file-binary = { $subject } містить двійкові дані або UTF-16 без позначки порядку байтів: у ньому є керівний символ { $character }. Збережи його як «CSV UTF-8» або як текст UTF-8.
file-not-utf8 = { $subject } не в UTF-8: у рядку { $line } є символ, який я не можу прочитати. Збережи його як «CSV UTF-8» або як текст UTF-8, або прикріпи саму книгу (.xlsx).
file-wrong-format =
    { $format ->
        [pdf] { $subject } — це PDF. Скопіюй його текст у звичайний текстовий файл і спробуй з ним.
        [workbook] { $subject } — це книга Excel. Збережи аркуш як CSV (Файл, Зберегти як, CSV UTF-8) або як .xlsx і спробуй з ним.
        [document] { $subject } — це документ. Збережи його як звичайний текст (.txt) і спробуй з ним.
        [office] { $subject } — це книга або документ Office. Збережи як CSV або звичайний текст і спробуй з ним.
        [image] { $subject } — це зображення. Набери або встав те, що на ньому, у звичайний текстовий файл і спробуй з ним.
        [archive] { $subject } — це архів. Розпакуй його й візьми файл усередині; без розпакування читається лише gzip (.gz).
        [markup] { $subject } — це вебсторінка або XML. Скопіюй текст у звичайний текстовий файл і спробуй з ним.
        [json] { $subject } — це JSON. Збережи його вміст як CSV або звичайні рядки і спробуй знову.
       *[utf32] { $subject } — це текст у UTF-32. Збережи його в UTF-8 і спробуй знову.
    }
file-unreadable = { $subject } не вдається прочитати: { $reason }.
file-unwritable = { $subject } не вдається записати: { $reason }.
file-more = ще { $count }
file-reason-missing = такого файлу чи папки немає
file-reason-folder = це папка
file-reason-denied = немає доступу

results-too-large = Результати перевищили ліміт { SIZE($limit) }. Надсилай менше за раз або запусти Labmate у терміналі, де цього ліміту немає.
results-note = Примітка: { $note }
results-note-quoted = **Примітка:** { $note }
results-more-notes =
    Є ще { $count } { $count ->
        [one] примітка
        [few] примітки
        [many] приміток
       *[other] приміток
    }. З format:xlsx усі вони будуть у книзі Excel.
results-no-plot = Малювати нічого, тож { $path } не записано.
results-heading = Усі результати
results-showing =
    Показано { $shown } з { $rows } { $rows ->
        [one] результату
        [few] результатів
        [many] результатів
       *[other] результатів
    }.
results-in-terminal = Файл з усіма результатами завеликий для Discord навіть у gzip. Запусти в терміналі { $command }
results-in-file = Усі результати повністю — у { $name }.
results-private-option = Показати відповідь лише тобі
results-format-option = Файл результатів. Типово це книга Excel, якщо прикріплено книгу, інакше CSV
results-format-csv = CSV
results-format-xlsx = Книга Excel (.xlsx) з рештою твоїх стовпців

workbook-sheet = Прочитано аркуш «{ $name }».
workbook-sheet-of-many = Прочитано аркуш «{ $name }», а не { OR($others) }. Щоб прочитати інший, зроби його першим.
workbook-damaged = { $subject } — пошкоджена або обірвана книга Excel. Збережи її ще раз як .xlsx або CSV.
workbook-too-many-cells = { $subject } містить аркуші, що перевищують ліміт клітинок ({ $limit }). Очисти клітинки, далекі від таблиці, або збережи як CSV.
workbook-results = Результати
workbook-markers = Маркери
workbook-notes = Примітки
workbook-to-terminal = Книга Excel — не текст. Спрямуй її у файл: додай до команди > results.xlsx.
workbook-too-large = Для книги Excel результатів забагато. Обери натомість CSV.
workbook-became-csv = Для книги Excel результатів забагато, тож вони у форматі CSV.

form-box-description = { $description } Ліміт символів: { $limit }.
form-cut = Поле заповнене (ліміт символів: { $limit }), тож вставлений текст обрізано після «{ $end }». Прикріпи його файлом або вставляй менше за раз.
form-nearly-full = Поле майже заповнене (ліміт символів: { $limit }). Якщо вставлений текст мав продовження після «{ $end }», решту обрізано: прикріпи його файлом.
form-again = Виправити й повторити
