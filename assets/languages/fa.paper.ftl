
print-cancelled = ساختن PDF لغو شد.
print-progress = در حال چیدن صفحه‌ها… { $percent }٪
tokens-about-none = از روی خط‌ها ببرید. این بازی ژتون ندارد.
