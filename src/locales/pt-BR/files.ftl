file-subject = O arquivo
file-empty = { $subject } não tem conteúdo.
file-too-large = { $subject } passa do limite de { SIZE($limit) } sem compactação. Divida em arquivos menores.
file-damaged-gzip = { $subject } é um gzip danificado ou incompleto. Baixe ou compacte de novo.
file-colour-codes = { $subject } tem códigos de cor de terminal. Salve de novo sem cores.
file-binary = { $subject } é binário, ou UTF-16 sem marca de ordem de bytes: tem o caractere de controle { $character }. Salve como “CSV UTF-8” ou como texto UTF-8 e use esse arquivo.
file-not-utf8 = { $subject } não está em UTF-8: a linha { $line } tem um caractere que não consigo ler. Salve como “CSV UTF-8” ou como texto UTF-8, ou anexe a própria pasta de trabalho (.xlsx).
file-wrong-format =
    { $format ->
        [pdf] { $subject } é um PDF. Copie o texto para um arquivo de texto simples e use esse arquivo.
        [workbook] { $subject } é uma planilha. Salve a aba como CSV (Arquivo, Salvar como, CSV UTF-8) ou como .xlsx e use esse arquivo.
        [document] { $subject } é um documento. Salve como texto simples (.txt) e use esse arquivo.
        [office] { $subject } é uma planilha ou um documento do Office. Salve como CSV ou texto simples e use esse arquivo.
        [image] { $subject } é uma imagem. Digite ou cole o que ela mostra num arquivo de texto simples e use esse arquivo.
        [archive] { $subject } é um pacote compactado. Extraia e use o arquivo de dentro; só gzip (.gz) é lido diretamente.
        [markup] { $subject } é uma página web ou XML. Copie o texto para um arquivo de texto simples e use esse arquivo.
        [json] { $subject } é JSON. Salve o conteúdo como CSV ou linhas simples e use esse arquivo.
       *[utf32] { $subject } é texto UTF-32. Salve como UTF-8 e use esse arquivo.
    }
file-more = mais { $count }

results-too-large = Os resultados passaram do limite de { SIZE($limit) }. Peça menos por vez ou rode o Labmate num terminal, onde não há limite.
results-note-quoted = **Obs.:** { $note }
results-more-notes =
    { $count ->
        [one] Há mais uma observação. Com format:xlsx, a planilha traz todas.
       *[other] Há mais { $count } observações. Com format:xlsx, a planilha traz todas.
    }
results-heading = Todos os resultados
results-showing =
    Mostrando { $shown } de { $rows ->
        [one] { $rows } resultado
       *[other] { $rows } resultados
    }.
results-in-terminal = O arquivo com todos é grande demais para o Discord, mesmo com gzip. Num terminal, rode { $command }
results-in-file = { $name } traz todos, completos.
results-private-option = Mostra a resposta só para você
results-format-option = O arquivo de resultados. Por padrão, é planilha se você anexar uma; senão, CSV

workbook-sheet = A aba "{ $name }" foi lida.
workbook-sheet-of-many = A aba "{ $name }" foi lida, e não { OR($others) }. Para ler outra, mova-a para o início.
workbook-damaged = { $subject } é uma planilha danificada ou incompleta. Salve de novo, como .xlsx ou CSV.
workbook-too-many-cells = { $subject } tem abas que passam do limite de { $limit } células. Limpe as células distantes da tabela ou salve como CSV.
workbook-became-csv = São resultados demais para uma planilha, então eles vêm em CSV.

form-box-description = { $description } Até { $limit } caracteres.
form-cut = Num campo cabem { $limit } caracteres e o seu está cheio, então o que você colou foi cortado depois de "{ $end }". Anexe como arquivo ou cole menos por vez.
form-nearly-full = Num campo cabem { $limit } caracteres e o seu está quase cheio. Se o que você colou continua depois de "{ $end }", o resto foi cortado: anexe como arquivo.
form-again = Corrigir e reenviar
