## Importing maps, recordings and drawings

import-one-lap = خط بیشتر از یک بار دور می‌زند، پس فقط یک دورش را نگه داشتیم
import-out-and-back = خط از همان راه برمی‌گردد، پس فقط راه رفت را نگه داشتیم
import-stem-dropped = راه رفت و برگشت تا حلقه را کنار گذاشتیم
import-thin-outline = جاده خیلی باریک کشیده شده، پس فقط خط وسطش را نگه داشتیم
import-turned-right = آن را { $degrees } درجه به راست چرخاندیم تا در برگه جا شود
import-turned-left = آن را { $degrees } درجه به چپ چرخاندیم تا در برگه جا شود
import-empty-rows = { $count } ردیف مختصات نداشت و کنار رفت
import-bad-archive = فایل فشرده خراب است و باز نمی‌شود
limit-unpacked = بعد از باز شدن نباید از { $megabytes } مگابایت بزرگ‌تر باشد
grid-two-letters = «{ $wall }» را دیواره و «{ $road }» را جاده حساب کردیم
grid-three-letters = «{ $wall }» را دیواره، «{ $road }» را جاده و «{ $start }» را شروع حساب کردیم
grid-four-letters = «{ $wall }» را دیواره، «{ $road }» را جاده، «{ $start }» را شروع و «{ $finish }» را پایان حساب کردیم
