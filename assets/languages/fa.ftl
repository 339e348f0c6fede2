### Persian, for printed pages. It is model-written, and not yet checked by a native reader.

language-direction = rtl
language-numerals = ۰۱۲۳۴۵۶۷۸۹٫

track-untitled = مسیر مسابقهٔ بی‌نام

page-author = طراح: { $author }
page-squares = خانه‌های { $size } میلی‌متری
page-ruler = { $length } سانتی‌متر
page-number = برگ { $page } از { $pages }
page-tile = { $number }: ردیف { $row }، ستون { $column } · { $squares }
page-graph-paper = کاغذ شطرنجی
