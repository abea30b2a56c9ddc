question-title = Квадратні рівняння
question-solve = Розв’яжи
question-factorising = Розв’яжи розкладанням на множники
question-completing-the-square = Розв’яжи виділенням повного квадрата
question-formula = Розв’яжи за формулою коренів
question-discriminant = Обчисли дискримінант рівняння
question-how-to-solve = Вкажи всі корені, точно або до сотих. Приклади: «4 або -1/2», «3 ± sqrt7». Дійсних коренів немає? Напиши «немає коренів».
question-how-to-discriminant = Вкажи значення D = b² − 4ac одним числом.
question-discriminant-is = D = { $value }

question-empty = Спершу введи відповідь.
question-too-long = Ліміт символів у відповіді: { $limit }. Вкажи результат без розв’язання.
question-unreadable = Не можу прочитати «{ $text }» як відповідь. { $how }
question-unknown-word = Не знаю, що означає «{ $word }» у «{ $text }». { $how }
question-no-values = У «{ $text }» не сказано, чому дорівнюють корені. { $how }
question-disagrees = Частини «{ $text }» не узгоджуються між собою. Перевір їх і вкажи лише остаточну відповідь.
question-cut-short = Не зрозуміло, які цифри йдуть далі в «{ $text }». Запиши дріб або щонайменше 2 знаки після коми.
question-not-values = У «{ $text }» ще є { $x }. Доведи розв’язання до значень { $x }.
question-interval = «{ $text }» — це проміжок, тобто всі числа між його кінцями. Вкажи лише корені, через «або».
question-too-many = У «{ $text }» більше двох чисел, а квадратне рівняння має щонайбільше два корені.
question-one-number = «{ $text }» — не одне число. Вкажи значення D = b² − 4ac.
question-divides-by-zero = У «{ $text }» є ділення на 0. Перевір знаменники.
question-too-involved = «{ $text }» мені заскладно обчислити. Спершу спрости.
question-two-ways = «{ $text }» можна зрозуміти по-різному. Напиши «{ $one }» або «{ $other }» — залежно від того, що маєш на увазі.
question-either = { OR($values) }

slip-signs-flipped = Знаки протилежні. Множник на зразок (x + p) дорівнює 0, коли x = −p, а формула починається з −b.
slip-signs-flipped-name = протилежні знаки
slip-one-sign = Один корінь правильний, а в іншого не той знак.
slip-one-sign-name = один знак неправильний
slip-root-missing = Це корінь, але є ще один. Вкажи обидва.
slip-root-missing-name = бракує кореня
slip-not-divided = Схоже, бракує ділення на 2a.
slip-not-divided-name = не поділено на 2a
slip-partly-divided = Поділи на 2a весь чисельник. Візьми його в дужки, ось так: (−b + √D)/(2a).
slip-partly-divided-name = на 2a поділено лише частину
slip-a-forgotten = Схоже, загубився коефіцієнт при квадраті змінної: треба ще поділити.
slip-a-forgotten-name = пропущено a
slip-upside-down = Перевір, яке число на яке ділиш: дріб перевернуто.
slip-upside-down-name = перевернутий дріб
slip-constant-sign = Перевір знак вільного члена c, коли переносиш його або обчислюєш −4ac.
slip-constant-sign-name = не той знак у c або 4ac
slip-negative-square = Перевір b²: квадрат від’ємного числа додатний.
slip-negative-square-name = b² взято від’ємним
slip-no-square-root = Схоже, не добуто квадратний корінь.
slip-no-square-root-name = не добуто квадратний корінь
slip-not-halved = Поділи другий коефіцієнт навпіл, перш ніж записати його в дужки.
slip-not-halved-name = b не поділено навпіл
slip-square-not-added = Те, що додаєш для повного квадрата, треба додати до обох частин.
slip-square-not-added-name = квадрат додано лише до однієї частини
slip-negative-under-root = Поглянь ще раз на знак числа під коренем.
slip-negative-under-root-name = не враховано знак під коренем
slip-has-roots = Це рівняння має дійсні корені. Перевір знаки в D = b² − 4ac.
slip-has-roots-name = не знайдено дійсних коренів
slip-rounding = Близько, але перевір округлення. Вкажи точні значення або щонайменше 2 знаки після коми.
slip-rounding-name = округлення
slip-one-wrong = Одне з цих чисел — корінь, а інше — ні. Підстав кожне в рівняння.
slip-one-wrong-name = один корінь неправильний
slip-reversed = Перевір порядок віднімання: дискримінант дорівнює D = b² − 4ac.
slip-reversed-name = 4ac − b²
slip-not-squared = Схоже, b не піднесено до квадрата.
slip-not-squared-name = b не піднесено до квадрата
slip-factor-missing = Перевір другий член: це добуток 4, a і c.
slip-factor-missing-name = у 4ac пропущено 4 або a
slip-root-taken = Дискримінант — це число під коренем, тож добувати корінь не треба.
slip-root-taken-name = добуто квадратний корінь
slip-other = Неправильно. Перевір кожен крок розв’язання.
slip-other-name = інша помилка

question-file-line = Рядок { DIGITS($line) } не може бути задачею. { $why }
question-file-inequality = У рядку { DIGITS($line) } нерівність, а задачею може бути лише рівняння.
question-file-too-many = У файлі забагато рівнянь (понад { $limit }). Надішли лише ті, які хочеш задати.
question-file-too-long = У рядку { DIGITS($line) } забагато цифр для задачі.
