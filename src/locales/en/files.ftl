## Reading a file. $subject is its path, or a phrase that can start a sentence.

file-subject = The file
file-empty = { $subject } is empty.
file-too-large = { $subject } is over the limit of { SIZE($limit) } unpacked. Split it into smaller files.
file-damaged-gzip = { $subject } is a gzip file that is damaged or cut short. Download or pack it again.
file-colour-codes = { $subject } has a terminal’s colour codes. Save it again without colour.
file-binary = { $subject } is binary, or UTF-16 with no byte-order mark: it has the control character { $character }. Save it as "CSV UTF-8" or as UTF-8 text, and use that.
file-not-utf8 = { $subject } is not UTF-8: line { $line } has a character that I cannot read. Save it as "CSV UTF-8" or as UTF-8 text, or attach the workbook (.xlsx) itself.
file-wrong-format =
    { $format ->
        [pdf] { $subject } is a PDF. Copy its text into a plain text file, and use that.
        [workbook] { $subject } is a workbook. Save the sheet as CSV (File, Save As, CSV UTF-8) or as .xlsx, and use that.
        [document] { $subject } is a document. Save it as plain text (.txt), and use that.
        [office] { $subject } is an Office workbook or document. Save it as CSV or plain text, and use that.
        [image] { $subject } is an image. Type or paste what it shows into a plain text file, and use that.
        [archive] { $subject } is an archive. Unpack it, and use the file inside; only gzip (.gz) is read as it is.
        [markup] { $subject } is a web page or XML. Copy its text into a plain text file, and use that.
        [json] { $subject } is JSON. Save what it holds as CSV or plain lines, and use that.
       *[utf32] { $subject } is UTF-32 text. Save it as UTF-8, and use that.
    }
file-more = { $count } more

## Results

results-too-large = The results went over the limit of { SIZE($limit) }. Ask for less at a time, or run Labmate in a terminal, where they have no limit.
results-note-quoted = **Note:** { $note }
results-more-notes =
    { $count ->
        [one] There is one more note. With format:xlsx, the workbook has them all.
       *[other] There are { $count } more notes. With format:xlsx, the workbook has them all.
    }
results-heading = All results
results-showing =
    Showing { $shown } of { $rows ->
        [one] { $rows } result
       *[other] { $rows } results
    }.
results-in-terminal = The full file is too large for Discord, even when compressed. In a terminal, run { $command }
results-in-file = { $name } has them all, in full.
results-private-option = Show the answer only to you
results-format-option = The file of results. By default it is a workbook if you attach one, and otherwise CSV

## Workbooks

workbook-sheet = The sheet "{ $name }" was read.
workbook-sheet-of-many = The sheet "{ $name }" was read, and not { OR($others) }. To use another sheet, move it to the front.
workbook-damaged = { $subject } is a workbook that is damaged or cut short. Save it again, as .xlsx or CSV.
workbook-too-many-cells = { $subject } has sheets that cover more than the limit of { $limit } cells. Clear any cells far from the table, or save it as CSV.
workbook-became-csv = There are too many results for a workbook, so they come as CSV.

## Forms

form-box-description = { $description } Up to { $limit } characters.
form-cut = A box holds { $limit } characters and yours is full, so what you pasted was cut off after "{ $end }". Attach it as a file, or paste less at a time.
form-nearly-full = A box holds { $limit } characters and yours is almost full. If what you pasted goes on after "{ $end }", the rest was cut off: attach it as a file.
form-again = Edit and try again
