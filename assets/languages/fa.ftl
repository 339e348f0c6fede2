### Persian. It is model-written, and not yet checked by a native reader.

language-name = فارسی
language-direction = rtl
# The ten digits and the decimal point.
language-numerals = ۰۱۲۳۴۵۶۷۸۹٫

list-sentences = { $first } { $then }
list-items = { $first }، { $then }
# A middle dot would look like the Persian zero.
list-facts = { $first }؛ { $then }
list-sum = { $first } + { $then }
# A place or a vector, with north up.
pair = {"\u2066"}({ $x }, { $y }){"\u2069"}

## The game's words

track-untitled = مسیر مسابقهٔ بی‌نام
kind-circuit = پیست
kind-sprint = تک‌مسیر
kind-river = رودخانه
kind-race = مسابقهٔ ذخیره‌شده
car-name = { $player } { $number }

player-computer = { $colour } ({ $level })
driver-human = انسان
driver-novice = تازه‌کار
driver-club = باشگاهی
driver-expert = حرفه‌ای

item-brake = ترمز قابل
item-turbo = توربو
item-missile = موشک
item-oil = روغن‌پاش
item-booster = بوستر موشکی
item-gun = مسلسل
item-coal = ذغال سنگ
item-passenger = مسافر
ware-armour = ظرفیت خسارت

stock-brakes = { $count } ترمز قابل
stock-turbos = { $count } توربو
stock-missiles = { $count } موشک
stock-oil = { $count } روغن‌پاش
stock-boosters = { $count } بوستر
stock-guns = { $count } مسلسل
stock-coal = { $count } ذغال سنگ
stock-passengers = { $count } مسافر
one-brake = یک ترمز قابل
one-turbo = یک توربو
one-missile = یک موشک
one-oil = یک روغن‌پاش
one-booster = یک بوستر موشکی
one-gun = یک مسلسل
one-coal = یک ذغال سنگ
one-passenger = یک مسافر

token-brakes = ۲ ترمز قابل
token-turbos = ۲ توربو
token-repair = ۵ واحد تعمیر خسارت
token-money = { $amount } هزار تومان
token-coal = یک بار کامل ذغال سنگ
token-amount = { $amount } هزار

pencil-red = قرمز
pencil-blue = آبی
pencil-green = سبز
pencil-orange = نارنجی
pencil-purple = بنفش
pencil-pink = صورتی
pencil-teal = سبزآبی
pencil-brown = قهوه‌ای
pencil-navy = سرمه‌ای
pencil-olive = زیتونی
pencil-sky = آسمانی
pencil-grey = خاکستری

preset-beginner = مبتدی
preset-beginner-about = فقط برانید. با بیش از ۵ خسارت حذف می‌شوید.
preset-advanced = پیشرفته
preset-advanced-about = هر اتومبیل دو ترمز قابل و دو توربو دارد.
preset-garage = طراحی اتومبیل
preset-garage-about = اول با ۱۰۰ هزار تومان ظرفیت خسارت، ترمز و توربو بخرید.
preset-agent = جیمزباندطور
preset-agent-about = موشک، روغن‌پاش، مسلسل و بوستر هم می‌شود خرید.
preset-riverboat = قایق‌رانی
preset-riverboat-about = پیچیدن ذغال سنگ می‌سوزاند. دو مسافر را به اسکله برسانید.
preset-classic = کلاسیک
preset-classic-about = مثل سال ۱۹۷۳: فرمان در هشت جهت، و حذف با اولین برخورد.

way-east = { $squares } خانه به شرق
way-west = { $squares } خانه به غرب
way-north = { $squares } خانه به شمال
way-south = { $squares } خانه به جنوب
way-nowhere = درجا

status-speed = سرعت { $speed }
status-sliding = لغزش با سرعت { $speed }
status-finished = { $place }، با { $moves } حرکت
status-wrecked = حذف شد
status-retired = انصراف داد
status-damage = خسارت { $damage } از { $armour }
status-no-armour = بدون ظرفیت خسارت: حذف با یک ضربه
status-damage-unlimited = خسارت { $damage }
status-place = { $place ->
    [1] اول
    [2] دوم
    [3] سوم
    [4] چهارم
    [5] پنجم
    [6] ششم
    [7] هفتم
    [8] هشتم
    [9] نهم
    [10] دهم
    [11] یازدهم
    [12] دوازدهم
   *[other] { $place }ام
}

## What a move would do, and what it did

forecast-stand = سر جایتان می‌مانید.
forecast-drive = با سرعت { $speed }، { $way } می‌روید.
forecast-missile = موشک { $way } پرواز می‌کند.
forecast-oil = جادهٔ پشت سرتان روغنی می‌شود.
forecast-spends = { $item } مصرف می‌شود.
forecast-skids = نوبت بعد می‌لغزید.
forecast-finishes = به خط پایان می‌رسید!
forecast-crashes = به دیواره برخورد می‌کنید و { $damage } خسارت می‌بینید.
forecast-collides = با { $other } تصادف می‌کنید و هر کدام { $damage } خسارت می‌بینید.
forecast-takes = { $token } می‌گیرید.
forecast-missile-lost = موشک از دست می‌رود.
forecast-hit = { $damage } خسارت به { $car } می‌خورد.
forecast-out = { $car } حذف می‌شود.

note-damage = { $damage } خسارت
note-would-damage = { $damage } خسارت خواهد زد
note-would-gain = { $gain } خواهد گرفت
note-would-slide = نوبت بعد خواهد لغزید
note-would-finish = به پایان خواهد رسید
note-would-out = { $car } حذف خواهد شد
note-gain = { $gain } گرفت
note-slides = نوبت بعد می‌لغزد
note-finish = خط پایان!
note-checkpoint = ایستگاه { $number }
note-lap = پایان دور { $lap }
note-out = { $car } حذف شد

log-title = رویدادها، از تازه به قدیم
log-moved = { $car }، { $way } رفت.
log-stood = { $car } سر جایش ماند.
log-skidded = { $car } از روی سطح لغزنده { $way } رفت.
log-finished = { $car } به خط پایان رسید!
log-crashed = { $car } به دیواره برخورد کرد و { $damage } خسارت دید.
log-collided = { $car } با { $other } تصادف کرد. هر کدام { $damage } خسارت دیدند.
log-spent = { $car } { $item } مصرف کرد.
log-burnt-coal = { $car } برای پیچیدن یک ذغال سنگ سوزاند.
log-took = { $car } ژتونی برداشت: { $token }.
log-checkpoint = { $car } از ایستگاه { $number } گذشت.
log-lap = { $car } دور { $lap } را تمام کرد.
log-launched = { $car } موشک شلیک کرد.
log-missile-wall = موشک { $car } به دیواره خورد.
log-missiles-met = موشک { $car } به موشک دیگری خورد و هر دو از بین رفتند.
log-missile-hit = موشک { $car } به { $other } خورد و { $damage } خسارت زد.
log-sprayed = { $car } روغن پاشید.
log-fired = { $car } به { $other } شلیک کرد و { $damage } خسارت زد.
log-wrecked = { $car } حذف شد.
log-retired = { $car } انصراف داد.

## Why the rules say no

illegal-race-over = مسابقه تمام شده است
illegal-missile-must-move = اول باید موشک‌های در حال پرواز این اتومبیل حرکت کنند
illegal-no-missile-to-move = این اتومبیل موشکی در پرواز ندارد که هنوز حرکت نکرده باشد
illegal-sliding = اتومبیل در حال لغزش است و باید حرکت قبلی‌اش را تکرار کند
illegal-at-rest = اتومبیل ایستاده فقط تغییرهای رایگان را دارد
illegal-change = این تغییر رایگان نیست و با ترمز قابل، توربو یا بوستر هم ممکن نمی‌شود
illegal-missile-change = تغییر حرکت موشک باید رایگان یا توربو باشد
illegal-none-left = این کار { $item } می‌خواهد و اتومبیل آن را ندارد
illegal-no-heading = اتومبیلی که هنوز حرکت نکرده نمی‌تواند روغن بپاشد

setup-car-count = هر مسابقه ۱ تا { $limit } اتومبیل دارد، نه { $cars }
setup-no-car = بازیکن { $player } اتومبیل ندارد
setup-laps = هر مسابقه ۱ تا { $limit } دور دارد، نه { $laps }
setup-laps-on-sprint = تک‌مسیر نمی‌تواند بیش از یک دور داشته باشد
setup-too-few-places = «{ $track }» برای { $cars } اتومبیل فقط { $places } جای شروع دارد. با اتومبیل‌های کمتری مسابقه بدهید، یا در بخش «طراحی» جای شروع اضافه کنید.
setup-not-a-place = اتومبیل { $car } از {"\u2066"}[{ $x }, { $y }]{"\u2069"} شروع می‌کند که از جاهای شروع مسیر نیست
setup-place-blocked = اتومبیل { $car } از {"\u2066"}[{ $x }, { $y }]{"\u2069"} شروع می‌کند که بیرون جاده یا روی دیواره است
setup-place-taken = اتومبیل { $car } از {"\u2066"}[{ $x }, { $y }]{"\u2069"} شروع می‌کند که جای اتومبیل دیگری است
setup-no-garage = اتومبیل { $car } خرید کرده است، اما این قوانین طراحی اتومبیل ندارند
setup-not-on-sale = در خریدهای اتومبیل { $car } «{ $ware }» هست که فقط در قوانین جیمزباندطور فروخته می‌شود
setup-overspent = با خریدهای اتومبیل { $car }، خرج بازیکن { $player } به { $spending } هزار تومان می‌رسد، اما او فقط { $funds } هزار تومان دارد

## Problems of a track

problem-no-start = هنوز خط شروعی نیست. با ابزار «شروع» روی جاده کلیک کنید.
problem-no-places = خط شروع هیچ جای شروعی ندارد. آن را به جای پهن‌تری از جاده ببرید.
problem-one-place = فقط یک جای شروع هست، پس فقط یک اتومبیل می‌تواند مسابقه بدهد. خط شروع را انتخاب کنید و جا اضافه کنید.
problem-place-blocked = یکی از جاهای شروع بیرون جاده یا روی دیواره است. خط شروع را دوباره بکشید.
problem-no-finish = خط پایانی نیست. خط پایان بگذارید، یا خط شروعی بکشید تا مسیر پیست شود.
problem-off-sheet = جاده از برگ بیرون می‌زند و اتومبیل‌ها از اینجا جلوتر نمی‌روند. جاده را جابه‌جا کنید یا برگ را بزرگ‌تر کنید.
problem-line-short = خط شروع به دیواره نمی‌رسد و اتومبیل می‌تواند از کنارش رد شود. آن را بلندتر کنید.
problem-lap-blocked = هیچ اتومبیلی نمی‌تواند یک دور کامل بزند: از اینجا جلوتر نمی‌روند. دو سر جاده را به هم برسانید، یا خط پایان بگذارید تا تک‌مسیر شود.
problem-finish-blocked = هیچ اتومبیلی به خط پایان نمی‌رسد: از اینجا جلوتر نمی‌روند. ببینید جاده باز و جهت خط پایان درست باشد.
problem-checkpoint-blocked = هیچ اتومبیلی به ایستگاه { $number } نمی‌رسد: از اینجا جلوتر نمی‌روند. ببینید جاده تا آنجا باز باشد.
problem-checkpoint-off-road = ایستگاه { $number } بیرون از جاده است. آن را روی جاده ببرید یا حذفش کنید.
problem-finish-off-road = خط پایان بیرون از جاده است. آن را روی جاده ببرید.
problem-needs-diagonals = این مسیر را فقط با فرمان قطری، مثل قوانین کلاسیک، می‌شود تمام کرد.
problem-perhaps-diagonals = بدون فرمان قطری، اتومبیل‌ها از اینجا جلوتر نمی‌روند. مسیر آن‌قدر بزرگ است که معلوم نیست با آن هم بشود تمامش کرد.
problem-route-unknown = مسیر آن‌قدر بزرگ است که معلوم نیست بشود تمامش کرد.
problem-token-off-road = ژتونی بیرون جاده است و هیچ اتومبیلی نمی‌تواند آن را بردارد. آن را روی جاده بگذارید.
problem-token-cut-off = هیچ اتومبیلی به یکی از ژتون‌ها نمی‌رسد. جابه‌جایش کنید یا راهی به آن باز کنید.
problem-too-short = از شروع تا پایان فقط { $moves } حرکت راه است. خط پایان را دورتر ببرید یا ایستگاه اضافه کنید.
problem-shortcut = یک میان‌بر حدود { $percent }٪ جاده، از جمله این قسمت را جا می‌اندازد. اینجا ایستگاه بگذارید یا شکاف را با دیواره ببندید.

## Files

open-failed = فایل { $file } باز نشد: { $cause }.
open-warning = فایل { $file }: { $warning }.
open-no-such-builtin = مسیر آماده‌ای به نام «{ $id }» نیست. فرمان «racetrack tracks» فهرستشان را نشان می‌دهد.
save-failed = فایل { $file } ذخیره نشد: { $cause }.
saved = فایل { $file } ذخیره شد
settings-set-aside = یک فایل تنظیمات یا رکوردها خوانده نشد ({ $cause }) و از نو ساخته می‌شود. فایل قبلی با نام { $file } نگه داشته شد.

disk-not-found = چنین فایل یا پوشه‌ای وجود ندارد
disk-not-allowed = اجازهٔ این کار را ندارید، یا فقط خواندنی است
disk-full = دیسک پر است
disk-is-folder = این یک پوشه است

file-empty = فایل خالی است
file-not-text = فایل متنی UTF-8 یا UTF-16 نیست. اگر ویرایشش کرده‌اید، دوباره با UTF-8 ذخیره‌اش کنید
file-unknown-kind = نه مسیر است، نه مسابقه، نه جدول متنی، نه تصویر (PNG، JPEG، PPM)، نه طرح SVG و نه پیست (GeoJSON، GPX، CSV)
file-unknown-format = مسیر، مسابقه یا جام قهرمانی نیست: «format» آن جا افتاده یا ناشناخته است
file-wrong-format = باید «{ $expected }» باشد
file-newer-version = نسخهٔ آن { $version } است و با ریس‌ترک تازه‌تری ساخته شده. برای باز کردنش ریس‌ترک را به‌روز کنید
file-cut-short = فایل در سطر { $line } نیمه‌کاره تمام می‌شود
file-broken-json = سطر { $line }، ستون { $column } با قالب JSON نمی‌خواند: { $cause }
file-at-line = سطر { $line }: { $cause }
file-at-field = فیلد { $field }: { $cause }
file-at-line-and-field = سطر { $line }، { $field }: { $cause }
file-at-action = اقدام { $number }: { $cause }
file-unknown-field = فیلد «{ $field }» ناشناخته است و نادیده گرفته شد
file-unknown-word = «{ $word }» هیچ‌کدام از این‌ها نیست: { $known }
file-whole-number = باید عددی صحیح از { $least } تا { $most } باشد
file-whole-pair = باید دو عدد صحیح باشد
file-not-a-pair = باید دو مورد باشد، نه بیشتر
file-too-few-points = دست‌کم { $fewest } نقطه لازم است
file-line-without-length = طول خط صفر است
file-width = پهنا باید از ۰٫۰۱ تا { $limit } باشد
file-widths-count = برای هر نقطه یک پهنا لازم است
file-width-twice = جاده یا «width» دارد یا «widths»، نه هر دو
file-gate-form = دروازه یا «line» دارد یا دست‌کم یک مورد در «areas»، نه هر دو
file-action-form = هر اقدام دقیقاً یکی از این‌ها را دارد: «drive»، «missile»، «launch»، «oil: true» و «retire: true»
file-earlier-race-unfinished = این مسابقه تمام نشده، اما مسابقهٔ بعدی شروع شده است
file-earlier-race-other-players = بازیکنان یا اتومبیل‌های این مسابقه با مسابقهٔ کنونی فرق دارند

grid-no-road = جدول جاده ندارد
grid-stray = سطر { $line }، ستون { $column }: «{ $character }» در این نوع جدول معنایی ندارد
grid-stray-as-wall = { $stray }، پس این نویسه و مانندهایش دیواره حساب می‌شوند
grid-short-row = سطر { $line } از بلندترین سطر کوتاه‌تر است، پس ردیف‌های کوتاه با دیواره پر شدند
grid-header-disagrees = در سرآیند { $said_columns } ستون و { $said_rows } ردیف آمده، اما جدول { $columns } ستون و { $rows } ردیف دارد و همان‌طور که هست خوانده می‌شود
import-no-line = خطی ندارد که بتواند وسط یک جاده باشد
import-no-road = جاده‌ای در آن پیدا نشد. جاده باید یک‌رنگ باشد، یا میان دو حلقهٔ تیره قرار بگیرد
import-no-room = خطش آن‌قدر بلند یا درهم است که جاده‌اش در هیچ برگی جا نمی‌شود
import-not-degrees = مختصاتش طول و عرض جغرافیایی نیست
import-not-a-picture = تصویری با قالب PNG، JPEG یا PPM نیست
import-bad-coordinates = برای هر نقطه یک طول و یک عرض جغرافیایی لازم است
import-bad-row = در ستون‌های { $x } و { $y } باید عدد باشد
import-comma-twice = ردیف‌هایش بیش از سرآیند فیلد دارند؛ شاید ویرگول هم جداکنندهٔ ستون‌ها باشد و هم ممیز. آن را با نقطه‌ویرگول میان ستون‌ها ذخیره کنید
import-bad-xml = فایل XML یا SVG معتبری نیست ({ $cause })
import-bad-picture = تصویر خراب است ({ $cause })
import-picture-cut-short = فایل تصویر پیش از پایانش قطع شده است
import-columns-guessed = ستون‌هایی به نام x و y نبود، پس ستون‌های { $x } و { $y } به کار رفت
import-degrees-guessed = عددها به درجه می‌مانند، پس ستون { $longitude } طول و ستون { $latitude } عرض جغرافیایی حساب شد. اگر درست نیست، نامشان را lon و lat بگذارید
import-pieces-dropped = { $count } خط که جزو جاده نبود کنار گذاشته شد
import-svg-dropped = نوشته‌ها و تصویرهای داخل طرح کنار گذاشته شد
import-first-lap = خط بیش از یک بار دور می‌زند، پس فقط دور اولش نگه داشته شد
import-strays = { $count } نقطه که از بقیه خیلی دور بود کنار گذاشته شد
import-calmed = خط لرزش داشت، پس نرم شد
import-gap-closed = تکه‌ای از حلقه نبود و پر شد
import-sprint = دو سر خط به هم نمی‌رسند، پس تک‌مسیر شد
import-as-it-is = خانه به خانه خوانده می‌شود، پس گزینه‌های وارد کردن به کار نرفت
import-widened = پهنای جاده { $width } خانه شد
import-scaled = اندازهٔ طرح تغییر کرد تا پهنای جاده حدود { $width } خانه شود
import-spaced = قسمت‌هایی از جاده کمی از هم دور شدند تا دیواره‌ای میانشان بماند
import-larger-sheet = جاده برگ بزرگ‌تری می‌خواهد: { $width } در { $height } خانه
import-checkpoints = جاده خودش را قطع می‌کند، پس ایستگاه اضافه شد
import-crowded = نشد همهٔ قسمت‌های جاده از هم جدا بمانند یا خط‌هایشان گذاشته شود، پس نگاهی به آن بیندازید
import-grid-seen = مقیاس از روی کاغذ شطرنجی به دست آمد
import-start-seen = خطی که در عرض جاده بود خط شروع حساب شد و جهتش حدس زده شد
import-start-guessed = خط شروعی پیدا نشد، پس یکی گذاشته شد
import-lines-dropped = { $count } خط دیگر در عرض جاده کنار گذاشته شد
import-pixel-map = هر پیکسل یک رأس حساب شد؛ قرمز برای شروع و آبی برای پایان
import-one-loop = فقط یک حلقه پیدا شد و وسط جاده حساب شد

limit-file = از حد مجاز { $limit } مگابایت بزرگ‌تر است
limit-sheet = از حد مجاز { $limit } در { $limit } خانه بزرگ‌تر است
limit-points = مسیر بیش از حد مجاز { $limit } نقطه دارد
limit-coordinate = فاصلهٔ یکی از مختصات تا صفر از حد مجاز { $limit } بیشتر است
limit-checkpoints = هر مسیر حداکثر { $limit } ایستگاه می‌تواند داشته باشد
limit-tokens = هر مسیر حداکثر { $limit } ژتون می‌تواند داشته باشد
limit-actions = هر مسابقه حداکثر { $limit } اقدام می‌تواند داشته باشد
limit-races = هر جام قهرمانی حداکثر { $limit } مسابقه می‌تواند داشته باشد
limit-cars = هر مسابقه حداکثر { $limit } اتومبیل می‌تواند داشته باشد
limit-depth = تودرتویی آن از حد { $limit } بیشتر است
limit-picture = از حد مجاز { $limit } مگاپیکسل بزرگ‌تر است
limit-drawing = با حساب کپی‌های درونش، از حد مجاز { $megabytes } مگابایت بزرگ‌تر است یا بیش از { $depth } لایهٔ تودرتو دارد
limit-pages = این کار { $pages } صفحه می‌خواهد و حد مجاز { $limit } صفحه است. خانه‌های کوچک‌تر یا کاغذ بزرگ‌تر انتخاب کنید.

## Printed pages

page-author = طراح: { $author }
page-par-of-laps = حد نصاب { $moves } برای { $laps } دور
page-squares = خانه‌های { $size } میلی‌متری
page-ruler = { $length } سانتی‌متر
page-number = برگ { $page } از { $pages }
page-graph-paper = کاغذ شطرنجی
page-booklet = { $count } مسیر مسابقه
page-neighbour = برگ { $page }
page-next = { $car } (نوبت اوست)
page-cover = { $pages ->
    [1] مسیر در یک برگ جا می‌شود و { $width } در { $height } سانتی‌متر است.
   *[other] این { $pages } برگ پوستری { $width } در { $height } سانتی‌متری می‌سازند. هر برگ را از روی خط‌هایی که نشان قیچی دارند ببرید. بعد آن را تا خط‌چین روی برگ‌های همسایه بچسبانید، طوری که علامت‌های به‌علاوه روی هم بیفتند. از برگ ۱ شروع کنید.
}
legend-place = جای شروع
legend-start-finish = خط شروع و پایان
legend-finish = خط پایان
legend-checkpoints = ایستگاه‌ها، به ترتیب
legend-checkpoints-any = ایستگاه‌ها، به هر ترتیبی
legend-slick = سطح لغزنده
legend-dot = هنوز روی جاده
legend-money = پول
handout-rules = قوانین در یک صفحه
handout-cards = کارت اتومبیل‌ها و جدول امتیاز
handout-tokens = ژتون برای بریدن
handout-log = جدول حرکت‌ها
handout-solution = سریع‌ترین راه
cards-about = برای هر واحد خسارت و هر وسیله‌ای که مصرف می‌کنید، یک مربع را خط بزنید. وقتی چیزی می‌خرید یا پیدا می‌کنید، یک مربع کم‌رنگ را پررنگ کنید.
cards-driver = راننده
cards-damage = خسارت
cards-too-many = { $used } از { $owned }
cards-prices = طراحی اتومبیل: هر بازیکن { $budget } هزار تومان دارد
cards-price = { $price } هزار تومان
cards-scores = جدول امتیاز
cards-scores-about = در هر مسابقه، سه اتومبیل اول ۳، ۲ و ۱ امتیاز می‌گیرند. امتیاز هر تیم جمع امتیاز اتومبیل‌های آن است.
cards-team = تیم
cards-race = مسابقهٔ { $number }
cards-total = جمع
tokens-about = از روی خط‌ها ببرید. هر کس از روی ژتونی در برگ بگذرد، آن را خط می‌زند و یکی از این‌ها را برمی‌دارد.
tokens-oil = روغن، برای گذاشتن روی برگ
log-about = در هر جفت عدد، عدد سمت چپ شرق است و عدد سمت راست شمال؛ پس غرب و جنوب منفی‌اند. بردار سرعت جدید = بردار سرعت قبلی + تغییر. مکان جدید = مکان قبلی + بردار سرعت جدید. مکان‌ها در لبه‌های برگ مسیر شماره خورده‌اند.
log-move = حرکت
log-change = تغییر
log-velocity = بردار سرعت
log-position = مکان
log-speed = سرعت
log-crash = { $position } برخورد
solution-title = سریع‌ترین راه: { $track }
solution-about = از جای شروع { $start }، این راه { $moves } حرکت طول می‌کشد. هیچ اتومبیلی بدون تجهیزات نمی‌تواند با حرکت کمتری برسد.
paper-intro = هر بازیکن مدادی به رنگ خودش لازم دارد. یک جای شروع انتخاب کنید و به نوبت بازی کنید؛ اول کوچک‌ترین بازیکن. هر حرکت را با خطی راست از رأسی به رأس دیگر بکشید.
paper-steering-four = یکی از چهار همسایه‌اش: بالا، پایین، چپ یا راست
paper-steering-eight = یکی از هشت همسایه‌اش، که روی هم نه انتخاب می‌شود
paper-driving = حرکت قبلی‌تان را تکرار کنید: همان تعداد خانهٔ افقی و همان تعداد خانهٔ عمودی. به آن رأس بروید، یا به { $steering }. حرکت اولتان یک خانه است. سرعت شما جمع خانه‌های افقی و عمودی است. زود ترمز کنید!
paper-crashes = اگر خطتان به دیواره بخورد، برخورد با دیواره است. سر جای قبلی می‌ایستید و به اندازهٔ سرعتتان خسارت می‌بینید.
paper-armour = با بیش از { $armour } خسارت حذف می‌شوید.
paper-armour-bought = اگر خسارتتان از ظرفیتی که خریده‌اید بیشتر شود، حذف می‌شوید.
paper-armour-unlimited = هیچ اتومبیلی حذف نمی‌شود.
paper-collisions = می‌توانید از روی اتومبیل دیگری بگذرید، اما اگر حرکتتان روی آن تمام شود تصادف می‌کنید. سر جای قبلی بمانید؛ حالا هر دو اتومبیل ایستاده‌اند. هر کدام به تعداد خانه‌هایی که یک نوبت قبل از هم فاصله داشتند خسارت می‌بینند.
paper-finishing = { $laps ->
    [1] اولین کسی که در جهت پیکان به خط پایان برسد برنده است.
   *[other] اولین کسی که در جهت پیکان { $laps } دور بزند برنده است.
} رسیدن به خود خط کافی است و آنچه بعد از خط باشد اهمیتی ندارد.
paper-checkpoints = در راه از همهٔ ایستگاه‌ها بگذرید.
paper-photo-finish = از اتومبیل‌هایی که در یک دست به پایان می‌رسند، آنکه با سهم کمتری از حرکت آخرش به خط رسیده جلوتر است.
paper-boosts = وقتی در حرکتید، ترمز قابل یا توربو حرکتتان را به جای یک خانه، دو خانه تغییر می‌دهد. ترمز باید سرعت را کم کند و توربو زیاد. هر کدام یک بار کار می‌کند.
paper-boosts-stock = ترمز قابل برای هر اتومبیل: { $brakes }. توربو: { $turbos }.
paper-slicks = اگر حرکت قبلی‌تان به قسمتی هاشورخورده رسیده باشد، می‌لغزید: همان حرکت را عیناً تکرار کنید. اتومبیل ایستاده همیشه می‌تواند راه بیفتد.
paper-tokens = اولین اتومبیلی که درست از روی رأس یک ژتون بگذرد یا به آن برسد، آن را برمی‌دارد و این را می‌گیرد:
paper-garage = پیش از مسابقه، هر بازیکن تا { $budget } هزار تومان خرج می‌کند. هر اتومبیل فقط چیزهایی را دارد که برایش خریده‌اند، حتی ظرفیت خسارت را.
paper-agents = اول موشک‌هایتان را حرکت دهید، بعد شلیک کنید یا روغن بپاشید، و آخر برانید. موشک با حرکت قبلی شما راه می‌افتد و مثل اتومبیلی با توربوی بی‌پایان هدایت می‌شود. اگر روی اتومبیلی فرود بیاید یا اتومبیلی روی آن، ۳ خسارت می‌زند. روغن دو قدم پشت سرتان سطح لغزنده‌ای سه در سه خانه می‌سازد. پس از حرکت شما یا حریف، اگر او روی رأسی درست پشت سرتان باشد، مسلسل ۱ خسارت به او می‌زند. بوستر سرعتتان را سه تا بیشتر می‌کند.
paper-riverboats = هر قایق با شش ذغال سنگ شروع می‌کند. اگر جهت حرکت، از میان هشت جهت قطب‌نما، با حرکت قبلی فرق کند یکی می‌سوزد، مگر آنکه سرعت قبلی یا جدید حداکثر ۱ باشد. انبار بارتان را پر می‌کند. پیش از اسکله دو مسافر سوار کنید.
paper-letter = لتر
paper-legal = لگال

print-written = فایل { $file } نوشته شد: { $pages } صفحه با { $squares }
print-unknown-paper = کاغذها این‌ها هستند: a5، a4، a3، letter و legal.
print-unknown-length = طولی مثل 6mm یا 0.25in بنویسید.
print-square-too-small = پهنای خانه‌ها باید دست‌کم { $least } میلی‌متر باشد.
print-square-too-large = خانه‌هایی به این اندازه برای این کاغذ زیادی بزرگ‌اند.
print-nothing-to-fit = کاغذ خالی مسیری ندارد که در صفحه جا داده شود. طولی مثل 5mm بنویسید.
print-export-failed = از طرح خروجی گرفته نشد.
print-unknown-handout = صفحه‌های کمکی این‌ها هستند: rules، cards، tokens، log و solution.
print-margin-too-wide = در این کاغذ حاشیه حداکثر { $most } میلی‌متر می‌تواند باشد.
print-missing-letters = هیچ قلمی در این رایانه این نویسه‌ها را ندارد، پس چاپ نمی‌شوند: { $letters }
print-no-room-for-two = دو نسخه از «{ $track }» در یک صفحه جا نمی‌شود. خانه‌های کوچک‌تر یا کاغذ بزرگ‌تر را امتحان کنید.
print-no-solution = صفحهٔ سریع‌ترین راه برای «{ $track }» ساخته نمی‌شود، چون با این قوانین حد نصاب اثبات‌شده‌ای ندارد.

## The command line

help-about = بازی مسابقهٔ اتومبیل‌رانی با قلم و کاغذ را طراحی، چاپ و بازی کنید.
help-after = بدون فرمان، پنجره باز می‌شود. کدهای خروج: ۰ انجام شد، ۱ فایل خراب یا پاسخ «نه»، ۲ فراخوانی نادرست.
help-file = مسیر، مسابقه یا جام قهرمانی برای باز کردن در پنجره
help-tracks = نمایش فهرست مسیرهای آماده
help-check = بررسی اینکه چه چیزی مانع مسابقه در یک مسیر است
help-convert = نوشتن مسیر با قالب {"\u2066"}.track.json{"\u2069"}، {"\u2066"}.svg{"\u2069"} یا {"\u2066"}.png{"\u2069"}
help-print = نوشتن مسیر یا مسابقه در PDF با مقیاس واقعی
help-paper = نوشتن کاغذ شطرنجی خالی در PDF
help-replay = نمایش وضع مسابقه پس از آخرین اقدام آن
help-track = فایل مسیر، فایلی برای وارد کردن، یا مسیری آماده مثل builtin:oval
help-track-or-race = مسیرها یا مسابقه‌ها. چند تا با هم یک دفترچه می‌شوند
help-race = فایل مسابقه یا جام قهرمانی
help-json = پاسخ با یک شیء JSON
help-convert-output = فایلی که نوشته می‌شود. پسوندش قالب را تعیین می‌کند
help-pdf-output = فایل PDF که نوشته می‌شود
help-paper-size = یکی از a5، a4، a3، letter یا legal
help-square = ضلع هر خانه، مثل 7mm یا 0.25in، یا «fit» برای جا شدن در یک صفحه
help-language = زبان صفحه‌ها
help-no-par = حد نصاب روی برگ‌ها نیاید
help-with = هر کدام از rules، cards، tokens، log و solution
help-cars = صفحه‌های کمکی برای چند اتومبیل باشند
help-import-size = هنگام وارد کردن، اندازهٔ برگ به خانه
help-import-width = هنگام وارد کردن، پهنای جاده به خانه
help-import-reverse = هنگام وارد کردن، مسابقه در جهت مخالف باشد
help-import-road-at = برای تصویر، نقطه‌ای روی جاده، به درصد از چپ و از بالا، مثل 20,50
help-generate = ساختن مسیری تازه از روی یک عدد بذر
help-kind = یکی از circuit، sprint یا river
help-size = اندازهٔ برگ به خانه
help-generate-seed = بذر یکسان، مسیر یکسان می‌دهد
help-width = پهنای جاده به خانه، ۳ تا ۲۰ [پیش‌فرض: ۵، و برای رودخانه ۸]
help-twistiness = از ۰ تا ۱۰ [پیش‌فرض: ۶]
help-slicks = تعداد سطح‌های لغزنده، تا ۲۰
help-tokens = پخش کردن ژتون در طول جاده

help-solve = یافتن حد نصاب، یعنی کمترین تعداد حرکت برای تمام کردن مسیر، و راهی که به آن می‌رسد
help-race-command = اجرای مسابقه میان رانندگان رایانه‌ای و ذخیرهٔ آن
help-steering = یکی از four یا eight
help-laps = برای پیست، ۱ تا ۹
help-budget = جست‌وجو چند حالت را بررسی کند، پیش از آنکه به بهترین راه پیداشده بسنده کند
help-drivers = سطح هر اتومبیل به ترتیب نوبت: novice، club یا expert
help-race-output = فایل مسابقه‌ای که نوشته می‌شود
help-preset = یکی از beginner، advanced، garage، agent، riverboat یا classic
help-seed = بذر یکسان، مسابقهٔ یکسان می‌دهد

solve-progress = در حال جست‌وجو: { $percent }٪ سهمیه مصرف شده است. برای لغو Ctrl+C را بزنید.
solve-par = حد نصاب { $moves } حرکت است.
solve-unproven = بهترین راه پیداشده { $moves } حرکت دارد. سهمیه تمام شد، پس ثابت نشده که این حد نصاب باشد.
solve-nothing-found = سهمیه پیش از پیدا شدن راهی تمام شد. شاید با {"\u2066"}--budget{"\u2069"} بزرگ‌تر راهی پیدا شود.
solve-start = از { $at } شروع کنید.
solve-move = { $number }. { $way }، تا { $at }
race-unknown-driver = راننده‌ها این‌ها هستند: novice، club و expert.
race-no-way = هیچ راننده‌ای با این قوانین راهی به خط پایان پیدا نکرد، پس همه انصراف دادند.

terminal-error = خطا: { $cause }
terminal-warning = هشدار: { $cause }
terminal-own-input = فایل { $file } ورودی است و جایگزین نمی‌شود. نام دیگری برای خروجی بدهید.
terminal-other-ending = { $file } نام نوع دیگری از فایل است. آن را با { $ending } تمام کنید.
terminal-own-rules = مسابقه با قوانین خودش چاپ می‌شود، پس گزینه‌های قوانین برای آن به کار نرفت.
terminal-no-such-command = «{ $word }» نه فرمان است و نه فایل. راهنما: racetrack --help
terminal-bad-size = اندازه‌ای مثل 36x46 بنویسید، با ضلع‌هایی از ۱ تا { $limit }.
check-at = در { $at }: { $problem }
check-playable = در { $track } می‌شود مسابقه داد.
check-unplayable = در { $track } نمی‌شود مسابقه داد.
convert-unknown-ending = قالب از نام { $file } معلوم نمی‌شود. آخر آن {"\u2066"}.track.json{"\u2069"}، {"\u2066"}.svg{"\u2069"} یا {"\u2066"}.png{"\u2069"} بگذارید.
replay-not-a-race = فایل { $file } مسیر است، نه مسابقه.
replay-turn = دست { $round }: نوبت { $car } است.
replay-over = مسابقه در دست { $round } تمام شد.
replay-car = { $car }: { $status }. { $damage }. در { $at }.

window-no-display = نمایشگری برای باز کردن پنجره نیست. ریس‌ترک را از میزکار اجرا کنید، یا در «racetrack --help» ببینید چه کارهایی بدون نمایشگر ممکن است.
window-display-unreachable = نمایشگر در دسترس نیست، پس پنجره باز نمی‌شود ({ $cause }).
window-no-opengl = پنجره به OpenGL 2.0 یا بالاتر نیاز دارد که این نمایشگر ندارد. درایور گرافیک را نصب یا به‌روز کنید (در دبیان و اوبونتو: libgl1 و libgl1-mesa-dri).
window-no-keyboard-library = پنجره به یک کتابخانهٔ صفحه‌کلید نیاز دارد که نصب نیست (در دبیان و اوبونتو: libxkbcommon-x11-0).

## The window

app-name = ریس‌ترک
window-title = { $track } – ریس‌ترک
window-title-unsaved = { $track } • – ریس‌ترک
title-unsaved = •
tooltip-shortcut = { $label } ({ $keys })
stepper-less = کمتر: { $what }
stepper-more = بیشتر: { $what }
ok = باشد
cancel = لغو
close = بستن
home = صفحهٔ اول
open = باز کردن…
undo = واگرد
redo = انجام دوباره
rules = روش بازی
sheet = برگ
view-design = طراحی
view-race = مسابقه
view-print = چاپ
save-track = ذخیرهٔ مسیر
save-track-as = ذخیرهٔ مسیر با نام…
save-race = ذخیرهٔ مسابقه
save-race-as = ذخیرهٔ مسابقه با نام…
zoom-in = بزرگ‌نمایی
zoom-out = کوچک‌نمایی
zoom-fit = نمایش کل برگ
failure-title = این کار انجام نشد
job-failed = در پس‌زمینه مشکلی پیش آمد. کار شما دست‌نخورده مانده است.
file-menu = فایل
export-svg = خروجی SVG…
export-png = خروجی PNG…
quit = خروج

preferences = تنظیمات
preferences-language = زبان
preferences-theme = پوسته
theme-system = سیستم
theme-light = روشن
theme-dark = تیره
preferences-zoom = اندازهٔ نمایش، ٪
preferences-reduced-motion = پویانمایی کمتر

keys-title = میان‌برهای صفحه‌کلید
keys-anywhere = همه‌جا
keys-views = طراحی، مسابقه، چاپ
keys-focus = دکمهٔ بعدی، و زدن آن
keys-zoom = بزرگ‌نمایی برگ، یا نمایش کل آن
keys-aim = انتخاب حرکت
keys-go = انجام حرکت
keys-edit = کپی، چسباندن، تکثیر
keys-select-all = انتخاب همه
keys-nudge = جابه‌جایی جزئی، یا حرکت برگ
keys-free = نگه دارید تا نقطه‌ها نچسبند
keys-arrows = کلیدهای جهت

recovery-title = کار ذخیره‌نشده‌تان برگردد؟
recovery-detail = ریس‌ترک پیش از ذخیرهٔ «{ $track }» بسته شد. یک نسخه از آن مانده است.
recovery-yes = برگرداندن
recovery-no = دور انداختن
changed-title = این فایل تغییر کرده است
changed-detail = از وقتی { $file } اینجا باز شده، برنامهٔ دیگری آن را تغییر داده است.
changed-save-as = ذخیره با نام…

unsaved-track = تغییرهای مسیرتان ذخیره شود؟
unsaved-race = مسابقهٔ در جریان ذخیره شود؟
unsaved-detail = هر چه ذخیره نشود از دست می‌رود.
unsaved-save = ذخیره
unsaved-discard = ذخیره نشود

files-open = باز کردن مسیر یا مسابقه
files-save-track = ذخیرهٔ مسیر
files-save-race = ذخیرهٔ مسابقه
files-save-championship = ذخیرهٔ جام قهرمانی
files-export = گرفتن خروجی
files-open-button = باز کردن
files-save = ذخیره
files-name = نام فایل
files-parent = پوشهٔ بالاتر
files-usual-folder = پوشهٔ خودتان
files-empty = هنوز چیزی اینجا نیست.
files-waiting = در پنجره‌ای که باز شده فایلی انتخاب کنید.
files-use-own = پنجره‌ای نمی‌بینم
files-replace-title = این فایل جایگزین شود؟
files-replace-detail = فایل { $file } از قبل وجود دارد.
files-replace = جایگزینی

home-tagline = بازی مسابقه روی کاغذ شطرنجی
home-new = مسیر تازه
home-continue = ادامه: { $track }
home-race = مسابقه در { $track }
home-design = ویرایش { $track }
home-print = چاپ { $track }
home-surprise = مسیر شانسی
home-learn = آموزش رانندگی
home-recent = مسیرهای اخیر شما
home-library = مسیرهای مسابقه
home-welcome = تازه آمده‌اید؟ با چند مسیر کوچک، پنج‌دقیقه‌ای رانندگی یاد بگیرید.
home-welcome-yes = شروع درس
home-welcome-no = نه، ممنون
difficulty-easy = آسان
difficulty-medium = متوسط
difficulty-hard = سخت

builtin-oval = بیضی
builtin-oval-notes = پیستی پهن برای شروع. پیش از پیچ‌ها ترمز کنید!
builtin-chicane = زیگزاگ
builtin-chicane-notes = یک راه راست و بلند، و چپ‌وراستی که طمع را نمی‌بخشد.
builtin-harbour = بندر
builtin-harbour-notes = یک پیچ تند، و ژتون‌هایی دور از راه آسان.
builtin-treasure-hunt = شکار گنج
builtin-treasure-hunt-notes = هر گوشه ژتونی هست. کدام به دور شدن راه می‌ارزد؟
builtin-figure-eight = هشت لاتین
builtin-figure-eight-notes = چند ایستگاه، و تقاطعی که باید مراقبش بود.
builtin-fork = دوراهی قاچاقچی‌ها
builtin-fork-notes = راه کوتاه، باریک و یخ‌زده است. جرئتش را دارید؟
builtin-hill-climb = گردنه
builtin-hill-climb-notes = تک‌مسیر رالی با سه پیچ تند.
builtin-frozen-lake = دریاچهٔ یخ‌زده
builtin-frozen-lake-notes = میدانی پر از سلاح، برای بازی جیمزباندطور.
builtin-river = رود قایق‌ها
builtin-river-notes = برای قایق‌رانی: دو مسافر را به مقصد برسانید.
builtin-ice-rink = زمین یخ
builtin-ice-rink-notes = پیش از یخ خوب نشانه بگیرید، چون روی آن فرمان کار نمی‌کند.
builtin-serpent = مار
builtin-serpent-notes = پنج پیچ تند، و یک راه راست برای گاز دادن.
builtin-old-town = شهر قدیمی
builtin-old-town-notes = به هر ترتیبی به چهار گوشه سر بزنید. راهتان را خودتان پیدا کنید.
builtin-grand-tour = سفر بزرگ
builtin-grand-tour-notes = پوستری چهاربرگی، برای یک بعدازظهر کامل.

generator-name = { $kind } { $seed }
generator-unknown-kind = نوع‌ها این‌ها هستند: circuit، sprint و river.
generator-too-small = این برگ برای چنین مسیری با جاده‌ای به پهنای { $width } خانه کوچک است. برگ را بزرگ‌تر یا جاده را باریک‌تر کنید.
generator-twistiness = پیچ‌وخم
generator-seed = شماره
generator-another = یکی دیگر

importing-title = وارد کردن «{ $name }»
importing-progress = در حال کار: { $percent }٪
importing-failed = مسیری از آن به دست نیامد: { $cause }.
importing-own-sheet = انتخاب اندازهٔ برگ
importing-own-width = انتخاب پهنای جاده
importing-reverse = مسابقه در جهت مخالف
importing-size = اندازهٔ برگ { $width } در { $height } خانه است.
importing-click = اگر جاده اشتباه است، روی قسمت درست تصویر کلیک کنید.
importing-picture = تصویر
importing-accept = وارد کردن
importing-trace = خودم می‌کشم
pasted-name = مسیر چسبانده‌شده
paste-failed = این را نمی‌شود چسباند: { $cause }.

hint-working = مشغول…
hint-home = برای مسابقه روی یک مسیر کلیک کنید. مداد برای ویرایش است و چاپگر برای چاپ. Tab و Enter هم کار می‌کنند.
hint-draw = با کشیدن ماوس یا نقطه‌به‌نقطه رسم کنید. چرخ ماوس: بزرگ‌نمایی؛ دکمهٔ راست یا Space: حرکت برگ.
hint-stroking = رها کنید تا خط تمام شود. برای بستن خط به نقطهٔ اول برگردید. لغو با Esc.
hint-clicking = هر کلیک یک نقطه می‌گذارد. کلیک روی نقطهٔ اول خط را می‌بندد و Enter تمامش می‌کند. لغو با Esc.
hint-dragging = رها کنید تا بماند. با Ctrl یا Alt نقطه‌ها نمی‌چسبند و با Shift تناسب حفظ می‌شود. لغو با Esc.
hint-select = برای انتخاب کلیک کنید یا کادر بکشید. چرخ ماوس: بزرگ‌نمایی؛ دکمهٔ راست، Space یا کلیدهای جهت: حرکت برگ.
hint-selected = خودش، نقطه، به‌علاوه، گوشه یا دستگیرهٔ گرد را بکشید. کلیدهای جهت: جابه‌جایی؛ Shift: انتخاب بیشتر؛ Delete: حذف.
hint-line = با کلیک روی جاده خطی دیواره تا دیواره بگذارید، یا خودتان آن را بکشید.
hint-token = روی یک رأس کلیک کنید تا ژتون بگذارید. با کلیک دوباره برداشته می‌شود.
hint-point = نقطه را با ماوس یا کلیدهای جهت جابه‌جا کنید. حذف با Delete.
hint-eraser = برای پاک کردن، کلیک کنید یا رویش بکشید.
hint-brush = بکشید تا خانه‌ها رنگ شوند. چرخ ماوس: بزرگ‌نمایی؛ دکمهٔ راست یا Space: حرکت برگ.
hint-frame = از گوشه تا گوشه بکشید. با Shift مربع یا دایره می‌شود.
hint-test-drive = هر جای جاده کلیک کنید تا از آنجا برانید.
hint-setup = با Enter مسابقه شروع می‌شود. معمولاً کوچک‌ترین نفر اول است.
hint-placing = جای شروع را با کلیک، یا با کلیدهای جهت و Enter انتخاب کنید.
hint-garage = با + و − خرید کنید، یا برای پیشنهاد S را بزنید. پایان خرید با Enter.
hint-aim = نقطهٔ مقصد را با کلیک یا کلیدهای جهت و Enter انتخاب کنید. کشیدن: حرکت برگ؛ چرخ ماوس: بزرگ‌نمایی.
hint-aimed = { $forecast } کلیک یا Enter بزنید.
hint-results = واگرد حرکت آخر را پس می‌گیرد. در بازپخش می‌توانید از هر جا ادامه دهید.
hint-replay = پخش و مکث با Space، گام‌به‌گام با کلیدهای جهت، و بستن بازپخش با Esc.
hint-print = هر صفحه همین‌طور چاپ می‌شود. برای دیدن از نزدیک رویش کلیک کنید.
hint-print-enlarged = برای دیدن همهٔ صفحه پیمایش کنید. با کلیک یا Esc به همهٔ صفحه‌ها برمی‌گردید.

## Design

tool-select = انتخاب
tool-road = جاده
tool-wall = دیواره
tool-area = محوطه
tool-island = جزیره
tool-slick = لغزنده
tool-start = شروع
tool-finish = پایان
tool-checkpoint = ایستگاه
tool-token = ژتون
tool-select-about = روی هر قسمت مسیر کلیک کنید تا آن را جابه‌جا، ویرایش یا حذف کنید.
tool-road-about = خط وسط جاده را بکشید. با یک حلقه، پیست ساخته می‌شود.
tool-wall-about = مانعی که هیچ اتومبیلی از آن نمی‌گذرد. مثل روی کاغذ، دو حلقهٔ تودرتو یک پیست می‌سازند.
tool-area-about = داخل خطی را که می‌کشید آسفالت می‌کند.
tool-island-about = تکه‌ای از جاده را برمی‌دارد.
tool-slick-about = اتومبیلی که به آن برسد، نوبت بعد نمی‌تواند فرمان بدهد.
tool-start-about = اتومبیل‌ها از اینجا شروع می‌کنند. در پیست، خط پایان هم هست.
tool-finish-about = با خط پایان جداگانه، مسیر تک‌مسیر می‌شود. پیست آن را لازم ندارد.
tool-checkpoint-about = همهٔ اتومبیل‌ها باید از آن بگذرند. برای تقاطع‌ها و دوراهی‌ها خوب است.
tool-token-about = اولین اتومبیلی که از رویش بگذرد آن را برمی‌دارد.
tool-eraser = پاک‌کن
tool-brush = قلم‌مو
tool-test-drive = آزمایش
tool-eraser-about = هر قسمت را یکجا پاک می‌کند. با قلم‌مو می‌شود خانه‌ها را تک‌تک پاک کرد.
tool-brush-about = خانه‌های کاغذ را رنگ می‌کند. برای هزارتو و شهر خوب است.
tool-test-drive-about = هر پیچی را همان لحظه امتحان کنید. مسیرتان تغییر نمی‌کند.
figure-curve = منحنی
figure-polygon = خط راست
figure-rectangle = مستطیل
figure-ellipse = بیضی
brush-road = رسم جاده
brush-no-road = حذف جاده
brush-slick = رسم لغزنده
brush-no-slick = حذف لغزنده
snap-whole = خانه
snap-half = نیم‌خانه
snap-off = خاموش

design-track = این مسیر
design-name = نام مسیر
design-author = طراح
design-sheet-width = خانه‌های افقی
design-sheet-height = خانه‌های عمودی
design-width = پهنا
design-smooth = پیچ‌های نرم
design-closed = حلقهٔ بسته
design-places = جاهای شروع
design-any-order = ایستگاه‌ها به هر ترتیبی
design-amount = مبلغ (هزار تومان)
design-token-gives = { $gain } می‌دهد.
design-flip = عکس کردن جهت
design-delete = حذف
design-several = { $count } مورد انتخاب شده
design-begin = حلقهٔ بزرگی روی برگ بکشید تا جاده‌ای با خط شروع ساخته شود.
design-second-loop = حالا حلقهٔ دوم را درون یا دور حلقهٔ اول بکشید. جاده میان آن دو خواهد بود.
design-cut-off = بخشی از جاده بیرون از برگ است. پاک نمی‌شود، ولی نمی‌شود روی آن راند.
design-ready-circuit = این پیست آمادهٔ مسابقه است.
design-ready-sprint = این تک‌مسیر آمادهٔ مسابقه است.
design-race = برویم مسابقه
edit-off-road = اینجا روی جاده نیست. میان دیواره‌ها کلیک کنید.
edit-no-route = ژتون‌ها در راه رسیدن به خط پایان پخش می‌شوند، و هنوز چنین راهی نیست.
edit-no-place-for-finish = جایی برای خط پایان پیدا نشد. با ابزار «پایان» روی جاده کلیک کنید.
design-notes = یادداشت
design-show-par = نمایش سریع‌ترین راه
design-sheet = برگ و چسبیدن نقطه‌ها
design-fill-paper = یک صفحه با خانه‌های ۵ میلی‌متری
design-sideways = افقی
design-snap = چسبیدن نقطه‌ها به
design-width-here = پهنا در این نقطه
design-number = شماره
design-smooth-out = نرم کردن
design-straighten = راست کردن
design-flip-across = قرینهٔ چپ و راست
design-flip-down = قرینهٔ بالا و پایین
design-turn-left = چرخش به چپ
design-turn-right = چرخش به راست
design-grow = بزرگ‌تر کردن
design-shrink = کوچک‌تر کردن
design-duplicate = تکثیر
design-copy = کپی
design-delete-point = حذف نقطه
design-scatter-mix = پخش از همه نوع
design-scatter-kind = پخش از این نوع
test-drive-end = بازگشت به طراحی
test-drive-moves = { $moves } حرکت
practice-again = شروع دوباره
tracing = تصویر الگو
tracing-choose = رسم از روی تصویر…
tracing-strength = پررنگی، ٪
tracing-size = اندازه، ٪
tracing-remove = برداشتن تصویر

## Race

setup-players = بازیکنان، به ترتیب نوبت
setup-name = نام بازیکن { $number }
setup-colour = رنگ بازیکن { $number }
setup-team = تیم بازیکن { $number }
setup-team-hint = تیم (اختیاری)
setup-cars = اتومبیل‌ها
setup-earlier = نوبت { $player } زودتر شود
setup-later = نوبت { $player } دیرتر شود
setup-remove = برداشتن { $name }
setup-add-player = افزودن بازیکن
setup-new-river = ساختن رودخانهٔ تازه…
setup-teams = مسابقه تیمی و اتومبیل بیشتر
setup-rules = قوانین
setup-own-mix = با ترکیب دلخواه خودتان از قوانین بازی می‌کنید.
setup-options = همهٔ گزینه‌ها
setup-start = شروع مسابقه
setup-start-championship = شروع جام قهرمانی
setup-few-passengers = { $boats ->
    [0] مسافرهای «{ $track }» آن‌قدر کم‌اند که هیچ قایقی به پایان نمی‌رسد. مسیر «رود قایق‌ها» را امتحان کنید.
    [1] «{ $track }» فقط برای یک قایق مسافر دارد.
   *[other] «{ $track }» فقط برای { $boats } قایق مسافر دارد.
}

option-laps = تعداد دور
option-shuffle = قرعه‌کشی ترتیب نوبت
option-pick-places = انتخاب نوبتی جای شروع
option-eight = فرمان قطری هم آزاد باشد
option-slicks = سطح‌های لغزنده
option-tokens = ژتون‌ها
option-photo-finish = فتوفینیش
option-riverboat = قایق‌رانی: ذغال سنگ و مسافر
option-garage = طراحی اتومبیل پیش از مسابقه
option-budget = پول هر بازیکن (هزار تومان)
option-weapons = سلاح هم فروخته شود
option-unlimited-armour = ظرفیت خسارت نامحدود
option-armour = ظرفیت خسارت
option-brakes = ترمز قابل
option-turbos = توربو

championship-title = تبدیل به جام قهرمانی
championship-about = مسیرهایی اضافه کنید تا پشت سر هم در آن‌ها مسابقه بدهید. در هر مسابقه، سه اتومبیل اول ۳، ۲ و ۱ امتیاز می‌گیرند.
championship-entry = { $number }. { $track }
championship-from-file = از فایل…
championship-no-garage = با طراحی اتومبیل، پس‌انداز و جایزه هم در کار است.
championship-save = پول خرج‌نشده برای مسابقهٔ بعد بماند
championship-prize = جایزهٔ مقام { $place } (هزار تومان)
championship-race = جام قهرمانی، مسابقهٔ { $number } از { $count }

turn-placing = { $car }، جای شروعتان را انتخاب کنید
turn-shopping = { $player } در حال طراحی اتومبیل است
turn-shopping-remark = مسیر را ببینید و اتومبیلی مناسب آن بسازید.
turn-racing = نوبت { $car }
turn-first = روی نقطه‌ای کنار اتومبیلتان کلیک کنید تا راه بیفتید.
turn-sliding = روی سطح لغزنده‌اید و باید حرکت قبلی را تکرار کنید.
turn-missile = اول موشکتان حرکت می‌کند. هدایتش کنید.
turn-launch = مقصد موشک را انتخاب کنید. لغو با Esc.
turn-oil = برای پاشیدن، روی قطره کلیک کنید. لغو با Esc.
turn-no-coal = ذغال سنگ ندارید: فقط آهسته می‌توانید بپیچید. انباری پیدا کنید.
turn-passengers = { $missing ->
    [1] پیش از اسکله یک مسافر دیگر سوار کنید.
   *[other] پیش از اسکله { $missing } مسافر سوار کنید.
}
turn-checkpoint = به سوی ایستگاه { $number } بروید.
turn-fire = موشک
turn-spray = روغن

confirm-spend = { $item } مصرف شود؟ موجودی شما: { $left }.
confirm-spend-yes = مصرف شود
confirm-out = با این حرکت { $car } از مسابقه حذف می‌شود.
confirm-out-yes = باز هم انجام شود
confirm-no = انتخاب دوباره

race-lining-up = چیدن اتومبیل‌ها
race-round = دست { $round }
race-place-target = جای شروع { $number }
race-retire = انصراف
race-retire-title = { $car } انصراف بدهد؟
race-retire-detail = این اتومبیل از مسابقه بیرون می‌رود و بقیه ادامه می‌دهند.
race-retire-yes = بله، انصراف
race-end = پایان مسابقه
race-end-title = مسابقه همین حالا تمام شود؟
race-end-detail = همهٔ اتومبیل‌هایی که هنوز در مسابقه‌اند انصراف می‌دهند. مقام‌های به‌دست‌آمده سر جایشان می‌مانند.
race-end-yes = بله، تمام شود
race-replay = بازپخش
race-new = مسابقهٔ تازه
race-track-changed = مسیر پس از شروع این مسابقه تغییر کرده است. مسابقهٔ تازه در مسیر جدید برگزار می‌شود.

card-team = تیم { $team }
card-lap = دور { $lap } از { $laps }
card-checkpoints = ایستگاه { $passed } از { $count }
card-money = { $money } هزار تومان

garage-money = { $money ->
    [0] ۰ تومان
   *[other] { $money } هزار تومان
} مانده
garage-suggest = پیشنهاد خرید
garage-shelf = { $price } هزار تومان. { $about }
garage-armour = یک واحد خسارت را تحمل می‌کند.
garage-brake = یک بار، سرعت را دو تا کم می‌کند.
garage-turbo = یک بار، سرعت را دو تا زیاد می‌کند.
garage-oil = یک بار، پشت سرتان را لغزنده می‌کند.
garage-gun = به حریفان درست پشت سرتان شلیک می‌کند.
garage-missile = هدایتش با شماست. ۳ خسارت می‌زند.
garage-booster = یک بار، سرعت را سه تا زیاد می‌کند.
garage-no-armour = { $car } ظرفیت خسارت ندارد و با اولین ضربه حذف می‌شود.
garage-done = پایان خرید

results-title = نتایج
results-winner = { $winner } برنده شد!
results-champion = { $winner } قهرمان جام شد!
results-alone = { $winner } به خط پایان رسید!
results-tie = مساوی شد!
results-nobody = هیچ‌کس به خط پایان نرسید.
results-review = بررسی رانندگی من
results-championship = رده‌بندی
results-standing = { $place }. { $name }
results-points = { $points } امتیاز
results-next-track = بعدی: { $track }
results-savings = { $player } با { $money ->
    [0] ۰ تومان
   *[other] { $money } هزار تومان
} پس‌انداز می‌آید.
results-rematch = مسابقهٔ دوباره
results-next = مسابقهٔ بعدی

replay-first = به ابتدا
replay-back = یک گام عقب
replay-play = پخش
replay-pause = مکث
replay-forward = یک گام جلو
replay-last = به انتها
replay-position = لحظهٔ مسابقه
replay-race-on = ادامهٔ مسابقه از اینجا
replay-race-on-title = مسابقه از اینجا ادامه پیدا کند؟
replay-race-on-detail = همهٔ حرکت‌های بعد از این، و مقام‌هایی که با آن‌ها به دست آمده، پس گرفته می‌شود.
replay-race-on-yes = بله، ادامه می‌دهیم
replay-close = بستن بازپخش

## The coach

setup-time-trial = رکوردگیری: تنها، در برابر حد نصاب
setup-driver = راننده
setup-who-drives = رانندهٔ بازیکن { $number }
driver-human-about = یک انسان
driver-novice-about = تازه‌کار: حریفی آسان
driver-club-about = باشگاهی: راننده‌ای مطمئن
driver-expert-about = حرفه‌ای: رانندگی بی‌نقص
design-par = { $ready } حد نصاب { $moves } حرکت است.

coach = مربی
coach-hint = راهنمایی
coach-braking = نمایش جای توقف با ترمز
coach-warnings = هشدار برای برخورد حتمی با دیواره
coach-hints = راهنمایی مجاز باشد
coach-ghost = اتومبیل شبح
coach-ghost-off = بدون شبح
coach-ghost-par = حد نصاب
coach-ghost-best = رکورد من
turn-computer = رایانه در حال رانندگی است.
turn-hint = راهنمایی: { $way }، تا ستارهٔ سبز.
turn-hint-crash = راهنمایی: دیگر نمی‌شود جلوی برخورد را گرفت. کم‌خسارت‌ترین حرکت { $way } است، تا ستارهٔ سبز.
turn-no-hint = از اینجا راهی به خط پایان نیست.
hint-computer = نوبت رایانه است. واگرد به آخرین حرکت خودتان برمی‌گردد.
hint-doomed = { $forecast } زیادی تند است: بعد از این حرکت، برخورد حتمی است.
hint-review = حرکتی را با کلیک یا کلیدهای جهت انتخاب کنید تا روی برگ ببینید. خط سیاه سریع‌ترین راه است.

trial-par = حد نصاب { $moves }
trial-best = رکورد شما { $moves }
trial-over = { $moves ->
    [0] به حد نصاب رسیدید. مسابقه‌ای بی‌نقص!
    [1] یک حرکت بیشتر از حد نصاب.
   *[other] { $moves } حرکت بیشتر از حد نصاب.
}
trial-under = به لطف تجهیزاتتان، { $moves } حرکت کمتر از حد نصاب!
trial-record = رکورد خودتان را شکستید!

review-title = بررسی: { $car }
review-summary = { $moves } حرکت انجام شد. از همان جای شروع، { $ideal } حرکت کافی بود.
review-summary-ideal = { $moves } حرکت انجام شد. از آن جای شروع، بهتر از این نمی‌شد فرمان داد.
review-summary-boosted = { $moves } حرکت انجام شد. فقط با فرمان دادن { $ideal } حرکت لازم است.
review-summary-unfinished = این اتومبیل به خط پایان نرسید. از جای شروعش، { $ideal } حرکت کافی بود.
review-chart = سرعت در هر حرکت. خط سیاه بهترین حالت است.
review-no-line = از این جای شروع راهی به خط پایان پیدا نشد.
review-flawless = هیچ حرکتی نوبتی را هدر نداد.
review-lost = حرکت { $number } به اندازهٔ { $turns } نوبت عقب انداخت
review-fatal = حرکت { $number } باعث باخت شد
review-better = بهتر بود: { $way }.
review-blocked = اتومبیلی راه حرکت «{ $way }» را بسته بود.
review-close = بستن بررسی

## Print

print-what = چه چیزی چاپ شود
print-track = مسیر
print-race = این مسابقه
print-graph-paper = کاغذ شطرنجی
print-paper = کاغذ
print-squares = اندازهٔ خانه‌ها
print-millimetres = { $size } میلی‌متر
print-fit = جا دادن در یک صفحه
print-other-size = اندازه‌ای دیگر برای خانه‌ها
print-other-size-hint = یا بنویسید: 6mm یا 0.25in
print-summary = { $pages } صفحه با { $squares }
print-advice = با «اندازهٔ واقعی» چاپ کنید تا اندازهٔ خانه‌ها درست دربیاید.
print-export = خروجی PDF…
print-open = باز کردن PDF
print-no-viewer = برنامه‌ای برای نمایش PDF پیدا نشد. فایل اینجاست: { $file }.
print-page = صفحهٔ { $number }
print-handouts = صفحه‌های کمکی
print-look = جوهر، خط‌ها و حاشیه
print-rules = قوانین و اتومبیل‌ها
print-booklet = مسیرهای بیشتر، برای دفترچه
print-black-and-white = سیاه‌وسفید، با جوهر کمتر
print-dark-grid = خط‌های تیره‌تر، برای فتوکپی
print-heavy-fifths = هر پنج خط، یکی پررنگ‌تر
print-coordinates = مختصات در لبه‌ها
print-par = نمایش حد نصاب
print-cover = جلد با نقشهٔ برگ‌ها
print-two-copies = دو نسخه در یک صفحه
print-margin = حاشیهٔ هر صفحه
print-margin-millimetres = حاشیه، میلی‌متر

## The lessons

lesson-basics = آموزش رانندگی
lesson-extras = تمرین‌های بیشتر
lesson-next = درس بعدی
lesson-skip = رد کردن این درس
lesson-leave = خروج از درس‌ها
lesson-race = مسابقه با رایانه
lesson-all-done = برای مسابقه همین‌ها کافی است. بقیهٔ درس‌ها بماند برای بعد.
hint-lesson-over = ادامه با Enter. واگرد حرکت آخر را پس می‌گیرد و R درس را از نو شروع می‌کند.
lesson-momentum = حفظ سرعت
lesson-momentum-task = اتومبیلتان حرکت قبلی‌اش را تکرار می‌کند و شما می‌توانید آن را یک خانه تغییر دهید. تا خط شطرنجی برانید.
lesson-steering = فرمان دادن
lesson-steering-task = فرمان دادن یعنی یک خانه تغییر به بالا یا پایین. از کنار هر دو جزیره رد شوید، بی‌آنکه به آن‌ها بخورید.
lesson-braking = ترمز پیش از پیچ
lesson-braking-task = سرعت اتومبیل همان‌قدر آهسته کم می‌شود که زیاد شده است. بدون برخورد از پیچ بگذرید.
lesson-crashes = برخورد و خسارت
lesson-crashes-task = عمداً و آرام به یک دیواره بزنید. بعد تا خط پایان برانید.
lesson-boosts = ترمز و توربو
lesson-boosts-task = این‌ها حرکتتان را دو خانه تغییر می‌دهند. یک توربو و یک ترمز قابل مصرف کنید و بعد به خط پایان برسید.
lesson-slicks = سطح لغزنده
lesson-slicks-task = روی یخ هاشورخورده نه فرمان کار می‌کند و نه ترمز. پیش از رسیدن به آن، شکاف را نشانه بگیرید.
lesson-tokens = ژتون‌ها
lesson-tokens-task = برای برداشتن ژتون، درست از رویش بگذرید یا حرکتتان را روی آن تمام کنید. هر دو را بردارید و به خط پایان برسید.
lesson-weapons = سلاح‌ها
lesson-weapons-task = موشک مثل اتومبیلی بسیار تند هدایت می‌شود. یکی را درست روی اتومبیل آبی فرود بیاورید.
lesson-begin = روی نقطهٔ سمت راست اتومبیلتان کلیک کنید، یا کلید جهت راست و بعد Enter را بزنید.
lesson-wrong-way = این‌طور از خط پایان دور می‌شوید. نقطه‌های سمت راست را انتخاب کنید تا بایستید و برگردید.
lesson-begin-weapons = دکمهٔ «موشک» بالای برگ یا کلید M را بزنید و جای پرواز آن را انتخاب کنید.
lesson-faster = سرعت { $speed }! نقطهٔ وسط همین حرکت را تکرار می‌کند. بقیه آن را یک خانه تغییر می‌دهند.
lesson-steady = باز همان سرعت: { $speed }. اتومبیل خودبه‌خود سرعتش را نگه می‌دارد.
lesson-slower = ترمز کردید و سرعتتان { $speed } شد.
lesson-stopped = ایستاده‌اید. نقطه‌ای انتخاب کنید تا راه بیفتید.
lesson-drifting = حالا { $way } می‌روید. تا فرمان را برنگردانید، همین‌طور به پهلو هم خواهید رفت.
lesson-brake-now = با سرعت { $speed }، برای ایستادن { $squares } خانهٔ دیگر لازم دارید. خط‌چین جای توقف را نشان می‌دهد. مثلث زرد یعنی سرعت زیاد است.
lesson-crashed = برخورد! خطتان به دیواره خورد و { $damage } خسارت دیدید. «واگرد» در بالای برگ حرکت را برمی‌گرداند.
lesson-bumped = به اندازهٔ سرعتتان، یعنی { $damage }، خسارت دیدید و سر جایتان ماندید. اتومبیل با بیش از ۵ خسارت حذف می‌شود. حالا به خط پایان بروید.
lesson-wrecked = خسارت از ظرفیت شما که ۵ است بیشتر شد و اتومبیل حذف شد. آهسته‌تر امتحان کنید.
lesson-spent = { $item } مصرف کردید. هر کدام فقط یک بار کار می‌کند.
lesson-boost-dots = نقطه‌های بیرونی تازه‌اند. صاعقه یعنی توربو. وقتی سرعتتان کافی باشد، علامت دست ترمز قابل را نشان می‌دهد.
lesson-sliding = روی یخ هستید، پس فقط یک نقطه دارید: تکرار همان حرکت.
lesson-took = { $token } گرفتید!
lesson-missile-flying = در هر نوبت اول موشکتان پرواز می‌کند. فقط به جایی ضربه می‌زند که حرکتش آنجا تمام شود.
lesson-missile-lost = آن موشک از دست رفت. موجودی شما: { $left }.
lesson-no-missiles = موشکی نمانده است. دوباره شروع کنید و نزدیک هدف سرعت موشک را کم کنید.
lesson-hit = به هدف خورد و ۳ خسارت زد! روغن و مسلسل را در «روش بازی» ببینید.
lesson-passed = آفرین! با { $moves } حرکت تمامش کردید.
lesson-task-left = به پایان رسیدید، ولی کار این درس هنوز مانده است. { $task }

## How to play. Each line of a text is a paragraph.

rules-driving = رانندگی
rules-driving-text =
    اتومبیل‌ها روی رأس‌ها، یعنی محل برخورد خط‌های کاغذ، می‌ایستند. در نوبت شما اتومبیلتان حرکت قبلی‌اش را تکرار می‌کند و می‌توانید این حرکت را یک خانه تغییر دهید: به شمال، جنوب، شرق یا غرب. نقطه‌ها نشان می‌دهند کجا می‌توانید بروید.
    اتومبیل در آغاز ایستاده است، پس حرکت اولش یک خانه است. سرعتش آهسته زیاد می‌شود و همان‌قدر آهسته کم، پس خیلی پیش از پیچ ترمز کنید. اتومبیل می‌تواند بایستد و همان‌جا هم بماند.
    سرعت یعنی جمع خانه‌های افقی و عمودی: سه خانه به شرق و یک خانه به شمال می‌شود سرعت ۴.
    در قوانین کلاسیک می‌توانید حرکت را قطری هم تغییر دهید، یعنی به جای پنج نقطه، نه نقطه دارید.
    بازیکنان سر ترتیب نوبت توافق می‌کنند؛ رسم است که کوچک‌ترین نفر شروع کند. بازیکنی که چند اتومبیل دارد آن‌ها را پشت سر هم حرکت می‌دهد. هر اتومبیل در هر لحظه از نوبتش می‌تواند انصراف بدهد.
rules-crashes = برخورد و خسارت
rules-crashes-text =
    هر حرکت یک خط راست است. اگر این خط حتی با دیواره تماس پیدا کند، برخورد با دیواره حساب می‌شود. لبه‌های جاده، مانع‌ها و لبهٔ برگ همه دیواره‌اند.
    اتومبیل به اندازهٔ سرعتش خسارت می‌بیند و همان جایی که حرکت را شروع کرده بود می‌ایستد. هیچ‌کدام از چیزهایی که سر راهش بوده حساب نمی‌شود.
    ظرفیت خسارت هر اتومبیل ۵ است. همین که خسارتش از این ظرفیت بیشتر شود، حذف می‌شود و از مسیر بیرون می‌رود.
rules-collisions = تصادف
rules-collisions-text =
    می‌توانید از روی اتومبیل دیگری بگذرید، اما اگر حرکتتان روی آن تمام شود تصادف می‌کنید. اتومبیلتان همان جایی که حرکت را شروع کرده بود می‌ماند و هر دو اتومبیل می‌ایستند.
    هر دو خسارت می‌بینند: به اندازهٔ تفاضل بردار حرکت شما و بردار حرکت اتومبیل دیگر. روی کاغذ، این همان تعداد خانه‌هایی است که دو اتومبیل یک نوبت قبل از هم فاصله داشتند.
rules-finishing = رسیدن به پایان
rules-finishing-text =
    در پیست، خط شروع پس از یک تا نه دور همان خط پایان است. تک‌مسیر پایان جداگانه‌ای دارد که یک خط یا یک محوطه است.
    در جهت پیکان از خط بگذرید. رسیدن به خود خط کافی است. هر چه بعد از خط پایان باشد، حتی دیواره، اهمیتی ندارد. عقب‌عقب رد شدن از خط و برگشتن سودی ندارد.
    اگر مسیر ایستگاه دارد، باید در هر دور از همهٔ آن‌ها بگذرید: به ترتیب شماره، مگر آنکه مسیر هر ترتیبی را مجاز بداند.
    اولین اتومبیلی که به پایان برسد برنده است و بقیه برای مقام‌های بعدی ادامه می‌دهند. با فتوفینیش، از اتومبیل‌هایی که در یک دست به پایان می‌رسند، آنکه با سهم کمتری از حرکت آخرش به خط رسیده جلوتر است، و در صورت تساوی ترتیب نوبت ملاک است.
rules-boosts = ترمز و توربو
rules-boosts-text =
    در قوانین پیشرفته، هر اتومبیل برای کل مسابقه دو ترمز قابل و دو توربو دارد. نقطه‌های آن‌ها نشان کف دست یا صاعقه دارند.
    با هر کدام، اتومبیل در حال حرکت می‌تواند حرکتش را به جای یک خانه، دو خانه تغییر دهد. ترمز قابل باید سرعت را کم کند و توربو زیاد. بوستر موشکی حرکت را سه خانه تغییر می‌دهد و باید سرعت را زیاد کند.
    حتی اگر حرکت به برخورد بینجامد، پاورآپ مصرف می‌شود. اتومبیل ایستاده نمی‌تواند از آن‌ها استفاده کند.
rules-slicks = سطح لغزنده
rules-slicks-text =
    اگر حرکت قبلی‌تان با سطح لغزنده تماس داشته یا اتومبیلتان روی آن باشد، می‌لغزید: باید حرکتتان را عیناً تکرار کنید. فرمان، ترمز و توربو هیچ کمکی نمی‌کنند.
    اتومبیلی که روی سطح لغزنده ایستاده می‌تواند مثل همیشه راه بیفتد. برخورد با دیواره یا تصادف، لغزش را تمام می‌کند.
rules-tokens = ژتون‌ها
rules-tokens-text =
    هر ژتون روی یک رأس قرار دارد. اولین اتومبیلی که حرکتش درست از روی آن رأس بگذرد یا روی آن تمام شود، ژتون را برمی‌دارد و همان لحظه صاحبش می‌شود. ژتون‌های سلاح در همهٔ قوانین کار می‌کنند. هر ژتون یکی از این‌ها را می‌دهد:
rules-garage = طراحی اتومبیل
rules-garage-text =
    اول مسیر مشخص می‌شود و بعد هر بازیکن اتومبیل‌هایش را می‌سازد. هر بازیکن برای همهٔ اتومبیل‌هایش ۱۰۰ هزار تومان دارد، به‌اضافهٔ پس‌اندازش.
    اتومبیلی که طراحی می‌کنید فقط چیزهایی را دارد که برایش خریده‌اید. بدون ظرفیت خسارت، با اولین ضربه حذف می‌شود. چهار کالای آخر فقط در قوانین جیمزباندطور فروخته می‌شوند.
rules-price = { $ware }: { $price } هزار تومان
rules-agents = جیمزباندطور
rules-agents-text =
    نوبت شما سه بخش دارد. اول موشک‌هایتان حرکت می‌کنند، از قدیمی‌ترین به بعد. سپس می‌توانید موشک شلیک کنید و روغن بپاشید. در آخر می‌رانید.
    موشک از اتومبیل شما و با حرکت قبلی آن راه می‌افتد و همان لحظه پرواز می‌کند. مثل اتومبیلی با توربوی بی‌پایان هدایت می‌شود و سطح‌های لغزنده، ژتون‌ها و خط‌ها اثری بر آن ندارند. اگر حرکتش روی اتومبیلی تمام شود یا حرکت اتومبیلی روی آن، آن اتومبیل ۳ خسارت می‌بیند، حتی اگر مال خودتان باشد. اگر به دیواره بخورد، روی موشک دیگری فرود بیاید یا اتومبیلتان از مسابقه بیرون برود، موشک از بین می‌رود.
    روغن‌پاش، دو قدم پشت اتومبیلی که حرکت کرده، سطح لغزنده‌ای سه در سه خانه می‌سازد. این سطح تا آخر مسابقه می‌ماند و حتی وقتی سطح‌های لغزنده خاموش‌اند اثر دارد.
    مسلسل رو به عقب است و تیرش تمام نمی‌شود. پس از هر حرکت، آن اتومبیل و هر حریفی که روی یکی از هشت رأس اطرافش باشد به هم شلیک می‌کنند، مگر آنکه دیواره‌ای میانشان باشد. هر مسلسل به اتومبیل پشت سرش یک خسارت می‌زند. مسلسل به هم‌تیمی‌ها شلیک نمی‌کند.
rules-teams = مسابقه تیمی و جام
rules-teams-text =
    هر بازیکن می‌تواند چند اتومبیل داشته باشد و بازیکنان می‌توانند تیم تشکیل دهند. سه اتومبیل اول ۳، ۲ و ۱ امتیاز می‌گیرند. تیمی که بیشترین امتیاز را دارد برنده است، و در صورت تساوی، تیمی که اتومبیلش مقام بهتری آورده.
    جام قهرمانی چند مسابقهٔ پشت سر هم است که امتیازهایشان جمع می‌شود. تجهیزات و خسارت به مسابقهٔ بعد منتقل نمی‌شوند. جایزه‌ها و پول ژتون‌ها برای طراحی اتومبیل در مسابقهٔ بعد می‌مانند؛ پول خرج‌نشده هم همین‌طور، اگر بازیکنان توافق کنند.
rules-riverboats = قایق‌رانی
rules-riverboats-text =
    قایق‌ها مثل اتومبیل حرکت می‌کنند و با شش ذغال سنگ شروع می‌کنند. حرکتی که جهتش، از میان هشت جهت قطب‌نما، با حرکت قبلی فرق دارد یک ذغال سنگ می‌سوزاند و بدون آن ممکن نیست. پیچیدن آهسته، یعنی وقتی سرعت قبلی یا جدید حداکثر ۱ است، رایگان است.
    حرکت وقتی در یکی از چهار جهت اصلی است که ضلع کوتاهش از نصف ضلع بلندش کمتر باشد: پنج خانه به شرق و دو خانه به جنوب یعنی شرق، اما دو خانه به شرق و یک خانه به جنوب یعنی جنوب شرقی.
    انبار ذغال سنگ بار قایق را به شش می‌رساند و برای قایق بعدی سر جایش می‌ماند. مسافرها را مثل ژتون برمی‌دارید، هر قایق دو نفر. فقط قایقی که دو مسافر دارد می‌تواند مسابقه را تمام کند.
rules-readings = برداشت‌های ما
rules-readings-text =
    هر جمعی این نکته‌ها را یک جور بازی می‌کند. برداشت ریس‌ترک این است.
    در «بیش از پنج» واحدهای خسارت شمرده می‌شود، نه تعداد برخوردها؛ پس یک برخورد با سرعت ۶ یعنی حذف. برای بازیکنان کم‌سن می‌شود ظرفیت خسارت را بیشتر یا نامحدود کرد.
    سطح‌های لغزنده و ژتون‌ها در هر مسیری که باشند حساب می‌شوند، حتی در قوانین مبتدی. می‌شود خاموششان کرد.
    هر اتومبیل می‌تواند هر ترکیبی از تجهیزات را داشته باشد. هر روغن‌پاش و هر بوستر یک بار کار می‌کند.
    مسلسل‌ها خودکار شلیک می‌کنند، چون هیچ‌کس به حریفش رحم نمی‌کند.
    روغنی که روی حرکتی انجام‌شده پاشیده شود بر آن حرکت اثری ندارد. اتومبیل فقط وقتی می‌لغزد که روی روغن باشد یا بعداً با آن تماس پیدا کند.
    در جام قهرمانی، اگر امتیازها مساوی شود، تیمی برنده است که در یکی از مسابقه‌ها بهترین مقام را آورده باشد، و پس از آن بهترین مقام بعدی ملاک است.
