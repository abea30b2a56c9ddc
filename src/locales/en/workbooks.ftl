## What a sheet hides. $names has the first few of $count.

workbook-hidden-rows =
    { $count ->
        [1] Row { AND($names) } is hidden in the sheet, and was read too. To leave it out, delete it.
       *[other] Rows { AND($names) } are hidden in the sheet, and were read too. To leave them out, delete them.
    }
workbook-hidden-columns =
    { $count ->
        [1] Column { AND($names) } is hidden in the sheet, and was treated like any other. To leave it out, delete it.
       *[other] Columns { AND($names) } are hidden in the sheet, and were treated like any other. To leave them out, delete them.
    }
