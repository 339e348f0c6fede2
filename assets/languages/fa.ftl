### Persian. It is model-written, and not yet checked by a native reader.

language-name = فارسی
language-direction = rtl
# The ten digits and the decimal point.
language-numerals = ۰۱۲۳۴۵۶۷۸۹٫

list-sentences = { $first } { $then }
list-items = { $first } و { $then }
# A middle dot would look like the Persian zero.
list-facts = { $first }؛ { $then }
list-sum = { $first } + { $then }
# A place or a vector, with north up.
pair = {"\u2066"}({ $x }, { $y }){"\u2069"}

## The game's words

track-untitled = مسیر بی‌نام
kind-circuit = پیست
kind-sprint = مسیر خطی
kind-river = رودخانه
kind-race = مسابقهٔ ذخیره‌شده
kind-large-track = مسیر بزرگ
car-name = { $player } { $number }

player-computer = { $colour } ({ $level })
driver-human = خودم
driver-novice = تازه‌کار
driver-club = باتجربه
driver-expert = حرفه‌ای

item-brake = ترمز قوی
item-turbo = توربو
item-missile = موشک
item-oil = روغن‌پاش
item-booster = بوستر موشکی
item-gun = مسلسل
item-coal = زغال‌سنگ
item-passenger = مسافر
ware-armour = زره

stock-brakes = ترمز قوی: { $count }
stock-turbos = توربو: { $count }
stock-missiles = موشک: { $count }
stock-oil = روغن‌پاش: { $count }
stock-boosters = بوستر: { $count }
stock-guns = مسلسل: { $count }
stock-coal = زغال‌سنگ: { $count }
stock-passengers = مسافر: { $count }
one-brake = یک ترمز قوی
one-turbo = یک توربو
one-missile = یک موشک
one-oil = یک روغن‌پاش
one-booster = یک بوستر موشکی
one-gun = یک مسلسل
one-coal = یک کیسه زغال‌سنگ
one-passenger = یک مسافر

token-brakes = ۲ ترمز قوی
token-turbos = ۲ توربو
token-repair = ۵ زره اضافه
token-money = { $amount } هزار تومان
token-coal = یک مخزن پر زغال‌سنگ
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
preset-beginner-about = فقط رانندگی کنید. با بیشتر از ۵ آسیب حذف می‌شوید.
preset-advanced = پیشرفته
preset-advanced-about = هر ماشین دو ترمز قوی و دو توربو دارد.
preset-garage = گاراژ
preset-garage-about = اول با ۱۰۰ هزار تومان زره، ترمز و توربو بخرید.
preset-agent = مأمور مخفی
preset-agent-about = گاراژ موشک، روغن‌پاش، مسلسل و بوستر هم دارد.
preset-riverboat = قایق‌رانی
preset-riverboat-about = پیچیدن زغال‌سنگ می‌خواهد. دو مسافر را به اسکله برسانید.
preset-classic = کلاسیک
preset-classic-about = مثل سال ۱۹۷۳: فرمان هشت‌جهته، و حذف با اولین برخورد.
preset-family = خانوادگی
preset-family-about = کسی حذف نمی‌شود: ماشین خراب تعمیر می‌شود و یک نوبت می‌ماند. با بازی عادلانه و بدون خرید سلاح.
handicap-armour = { $count } زره

way-east = { $squares } خانه به شرق
way-west = { $squares } خانه به غرب
way-north = { $squares } خانه به شمال
way-south = { $squares } خانه به جنوب
way-nowhere = درجا

status-speed = سرعت { $speed }
status-sliding = لیز با سرعت { $speed }
status-finished = { $place }، با { $moves } حرکت
status-wrecked = حذف شد
status-retired = کنار کشید
status-repairs = تعمیر: { $turns } نوبت
status-damage = آسیب { $damage } از { $armour }
status-no-armour = بدون زره: حذف با یک ضربه
status-damage-unlimited = آسیب { $damage }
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
status-armour-broken = آسیب { $damage }، زره فقط { $armour }

## What a move would do, and what it did

forecast-stand = سر جایتان می‌مانید.
forecast-drive = { $way } می‌روید (سرعت { $speed }).
forecast-missile = موشک { $way } می‌رود.
forecast-oil = جادهٔ پشت سرتان روغنی می‌شود.
forecast-spends = { $item } مصرف می‌شود.
forecast-skids = نوبت بعد لیز می‌خورید.
forecast-finishes = به خط پایان می‌رسید!
forecast-crashes = به دیواره می‌خورید و { $damage } آسیب می‌بینید.
forecast-collides = با { $other } تصادف می‌کنید و هر کدام { $damage } آسیب می‌بینید.
forecast-takes = { $token } می‌گیرید.
forecast-missile-lost = موشک از بین می‌رود.
forecast-hit = { $car } ضربه می‌خورد و { $damage } آسیب می‌بیند.
forecast-out = { $car } حذف می‌شود.

note-damage = { $damage } آسیب
note-would-damage = { $damage } آسیب دارد
note-would-gain = { $gain } می‌گیرد
note-would-slide = نوبت بعد لیز می‌خورد
note-would-finish = به خط پایان می‌رسد
note-would-out = { $car } حذف می‌شود
note-gain = { $gain } گرفت
note-slides = نوبت بعد لیز می‌خورد
note-finish = خط پایان!
note-checkpoint = دروازهٔ { $number }
note-lap = پایان دور { $lap }
note-out = { $car } حذف شد
note-repairs = { $car } برای تعمیر ایستاد
note-would-repairs = { $car } برای تعمیر می‌ایستد
note-place = { $place }: { $car }

log-title = اتفاق‌ها، از آخر به اول
log-moved = { $car }: { $way }.
log-stood = { $car } سر جایش ماند.
log-skidded = { $car } روی سطح لغزنده رفت.
log-finished = { $car } به خط پایان رسید!
log-crashed = { $car } به دیواره خورد: { $damage } آسیب.
log-collided = { $car } به { $other } زد: { $damage } آسیب.
log-spent = { $car } از { $item } استفاده کرد.
log-burnt-coal = { $car } یک کیسه زغال‌سنگ سوزاند.
log-took = { $car } ژتون برداشت: { $token }.
log-checkpoint = { $car } از دروازهٔ { $number } گذشت.
log-lap = { $car } دور { $lap } را تمام کرد.
log-launched = { $car } موشک شلیک کرد.
log-missile-wall = موشک { $car } به دیواره خورد.
log-missiles-met = موشک { $car } به موشک دیگری خورد.
log-missile-hit = موشک { $car } به { $other } خورد: { $damage } آسیب.
log-sprayed = { $car } روغن پاشید.
log-fired = { $car } به { $other } شلیک کرد: { $damage } آسیب.
log-wrecked = { $car } حذف شد.
log-broke-down = { $car } برای تعمیر { $turns } نوبت می‌ماند.
log-retired = { $car } کنار کشید.

## Why the rules say no

illegal-race-over = مسابقه تمام شده است
illegal-missile-must-move = اول باید موشک‌های این ماشین که در هوا هستند حرکت کنند
illegal-no-missile-to-move = این ماشین موشکی در هوا ندارد که نوبت حرکتش باشد
illegal-sliding = ماشین دارد لیز می‌خورد و باید حرکت قبلی‌اش را تکرار کند
illegal-at-rest = ماشینی که ایستاده فقط با یک حرکت معمولی راه می‌افتد
illegal-change = حرکت را نمی‌شود این‌طور عوض کرد، حتی با ترمز قوی، توربو یا بوستر
illegal-missile-change = حرکت موشک فقط با فرمان معمولی یا توربو عوض می‌شود
illegal-none-left = این کار { $item } می‌خواهد، ولی ماشین ندارد
illegal-no-heading = ماشینی که هنوز حرکت نکرده نمی‌تواند روغن بپاشد
illegal-truce = در آتش‌بس نمی‌شود موشک شلیک کرد یا روغن پاشید
refusal-not-your-turn = نوبت شما نیست.
refusal-illegal = این کار را نمی‌شود کرد: { $cause }.
refusal-host-only = این کار را فقط میزبان می‌تواند بکند.
refusal-placing = ماشین‌ها هنوز دارند جای شروعشان را انتخاب می‌کنند.
refusal-shopping = بازیکن‌ها هنوز در گاراژند.
refusal-racing = مسابقه شروع شده است.
refusal-purchases = این خریدها با ماشین‌های بازیکن جور نیست.
refusal-nothing-to-take-back = چیزی برای پس گرفتن نیست.
refusal-not-over = مسابقه هنوز تمام نشده است.
refusal-no-next-race = مسابقهٔ دیگری نمانده است.

setup-car-count = هر مسابقه ۱ تا { $limit } ماشین دارد، نه { $cars } ماشین
setup-no-car = بازیکن { $player } ماشین ندارد
setup-laps = هر مسابقه ۱ تا { $limit } دور دارد، نه { $laps } دور
setup-laps-on-sprint = مسیر خطی فقط یک دور دارد
setup-too-few-places = { $places ->
    [0] «{ $track }» جای شروع ندارد. در بخش «طراحی» جای شروع اضافه کنید.
   *[other] «{ $track }» برای { $cars } ماشین فقط { $places } جای شروع دارد. ماشین‌ها را کمتر کنید، یا در بخش «طراحی» جای شروع اضافه کنید.
}
setup-not-a-place = ماشین { $car } از {"\u2066"}[{ $x }, { $y }]{"\u2069"} شروع می‌کند که از جاهای شروع مسیر نیست
setup-place-blocked = ماشین { $car } از {"\u2066"}[{ $x }, { $y }]{"\u2069"} شروع می‌کند که بیرون جاده یا روی دیواره است
setup-place-taken = ماشین { $car } از {"\u2066"}[{ $x }, { $y }]{"\u2069"} شروع می‌کند که جای ماشین دیگری است
setup-no-garage = ماشین { $car } خرید کرده، ولی در این قوانین گاراژ نداریم
setup-not-on-sale = ماشین { $car } چیزی خریده که فقط در قوانین مأمور مخفی می‌فروشند: «{ $ware }»
setup-overspent = با خریدهای ماشین { $car }، خرج بازیکن { $player } به { $spending } هزار تومان می‌رسد، ولی او { $funds ->
    [0] پولی ندارد
   *[other] فقط { $funds } هزار تومان دارد
}

## Problems of a track

problem-no-start = مسیر هنوز خط شروع ندارد. با ابزار «شروع» روی جاده کلیک کنید.
    .touch = هنوز خط شروع ندارید. با ابزار شروع روی جاده بزنید.
problem-no-places = کنار خط شروع برای هیچ ماشینی جا نیست. آن را به جای پهن‌تری از جاده ببرید.
problem-one-place = فقط یک جای شروع هست، پس فقط یک ماشین می‌تواند مسابقه بدهد. خط شروع را انتخاب کنید و جا اضافه کنید.
problem-place-blocked = یکی از جاهای شروع بیرون جاده یا روی دیواره است. خط شروع را دوباره بکشید.
problem-no-finish = مسیر خط پایان ندارد. خط پایان بگذارید، یا خط شروع بکشید تا پیست شود.
problem-off-sheet = جاده از برگه بیرون می‌زند و ماشین‌ها از اینجا جلوتر نمی‌روند. جاده را جابه‌جا کنید یا برگه را بزرگ‌تر کنید.
problem-line-short = خط شروع به دیواره نمی‌رسد و ماشین می‌تواند از کنارش رد شود. آن را بلندتر کنید.
problem-lap-blocked = هیچ ماشینی نمی‌تواند یک دور کامل بزند: از اینجا جلوتر نمی‌رود. دو سر جاده را به هم برسانید، یا خط پایان بگذارید تا یک مسیر خطی بسازید.
problem-finish-blocked = هیچ ماشینی به خط پایان نمی‌رسد: از اینجا جلوتر نمی‌رود. جاده باز است؟ جهت خط پایان درست است؟
problem-checkpoint-blocked = هیچ ماشینی به دروازهٔ { $number } نمی‌رسد: از اینجا جلوتر نمی‌رود. جاده را تا آنجا باز کنید.
problem-checkpoint-off-road = دروازهٔ { $number } بیرون از جاده است. آن را روی جاده ببرید یا حذفش کنید.
problem-finish-off-road = خط پایان بیرون از جاده است. آن را روی جاده ببرید.
problem-needs-diagonals = این مسیر را فقط با فرمان هشت‌جهته می‌شود تمام کرد، مثل قوانین کلاسیک.
problem-perhaps-diagonals = بدون فرمان هشت‌جهته، ماشین‌ها از اینجا جلوتر نمی‌روند. مسیر خیلی بزرگ است و معلوم نیست با آن فرمان هم به خط پایان برسند.
problem-route-unknown = مسیر خیلی بزرگ است و معلوم نیست بشود به خط پایانش رسید.
problem-token-off-road = یک ژتون بیرون جاده است و هیچ ماشینی به آن نمی‌رسد. آن را روی جاده بگذارید.
problem-token-cut-off = راه یکی از ژتون‌ها بسته است. جابه‌جایش کنید یا راهش را باز کنید.
problem-too-short = از شروع تا پایان فقط { $moves } حرکت راه است. خط پایان را دورتر ببرید یا دروازه اضافه کنید.
problem-shortcut = با یک میان‌بر می‌شود این قسمت را نرفت و حدود { $percent }٪ جاده را جا انداخت. اینجا دروازه بگذارید یا میان‌بر را با دیواره ببندید.

## The user's own tracks

collection = مسیرهای من
hint-collection = روی هر مسیر کلیک کنید تا در آن مسابقه بدهید. دکمهٔ روی عکسش برای کپی، تغییر نام و حذف است.
    .touch = روی هر مسیر بزنید تا در آن مسابقه بدهید. دکمهٔ روی عکسش برای کپی، تغییر نام و حذف است.
hint-collection-pick = روی مسیری که می‌خواهید اضافه شود کلیک کنید.
    .touch = روی مسیری که می‌خواهید اضافه شود بزنید.
collection-search = جست‌وجو
collection-by-date = تازه‌ترین
collection-by-name = الفبایی
collection-by-par = کوتاه‌ترین
collection-by-difficulty = آسان‌ترین
collection-count = { $tracks } مسیر
collection-folder = تغییر پوشه…
collection-empty = هنوز مسیری در این پوشه نیست. مسیر تازه‌ای بکشید و ذخیره کنید تا اینجا بیاید.
collection-no-match = این واژه‌ها در نام یا یادداشت هیچ مسیری نیست.
collection-unfinished = ناتمام
collection-unreadable = باز نمی‌شود
collection-not-a-track = این فایل مسابقه است، نه مسیر
collection-more = کارهای دیگر برای { $track }
collection-duplicate = ساختن کپی
collection-copy-name = { $name } (کپی)
collection-rename = تغییر نام
collection-new-name = نام تازه
collection-delete = حذف
collection-deleted = { $track } حذف شد
collection-undo-delete = برگرداندن
collection-restored = { $file } برگشت.
collection-delete-failed = { $file } حذف نشد: { $cause }
collection-save-first = این مسیر باز است و کارِ ذخیره‌نشده دارد. اول آن را ذخیره کنید.
championship-from-collection = مسیرهای من…
files-choose-folder = پوشهٔ مسیرهایتان را انتخاب کنید
files-use-folder = همین پوشه
files-new-folder = پوشهٔ تازه
files-folder-name = نام پوشهٔ تازه
files-make-folder = ساختن پوشه
files-folder-failed = پوشهٔ { $file } ساخته نشد: { $cause }

## Analysing a track

design-analyse = مسیر خوبی است؟
hint-analysis = روی هر جمله کلیک کنید تا جایش را ببینید. برگه را بکشید تا جابه‌جا شود. با Esc به طراحی برمی‌گردید.
    .touch = روی هر جمله بزنید تا جایش را ببینید. برگه را بکشید تا جابه‌جا شود و با دو انگشت بزرگش کنید.
analysis-close = بازگشت به طراحی
analysis-working = داریم مسیر را می‌سنجیم…
analysis-racing = مسابقه‌های آزمایشی: { $done } از { $total }
analysis-no-line = راهی تا خط پایان به‌موقع پیدا نشد، پس چیزی برای سنجیدن نیست.
analysis-too-large = این برگه برای نقشهٔ سرعت زیادی بزرگ است.
analysis-par-unproven = بهترین ممکن: { $moves } حرکت یا کمتر
analysis-difficulty = سختی مسیر { $level } از ۵ است: { $name }.
analysis-difficulty-name = { $level ->
    [1] خیلی آسان
    [2] آسان
    [3] متوسط
    [4] سخت
   *[other] خیلی سخت
}
analysis-time = روی کاغذ: حدود { $two } دقیقه برای دو نفر و { $four } دقیقه برای چهار نفر.
analysis-diagonals = با فرمان هشت‌جهته
analysis-speed = سرعت
analysis-speed-about = بیشترین سرعتی که در یک دور خوب می‌شود در هر نقطه داشت.
analysis-start = شروع
analysis-start-about = بهترین نتیجهٔ ممکن از هر جای شروع، و سریع‌ترین دور. جاهای سبز بهترین‌اند.
analysis-choices = انتخاب‌ها
analysis-choices-about = هر شاخه، ژتون و سطح لغزنده چند حرکت اضافه می‌برد، و هر تنگنا چقدر پهنا دارد.
analysis-traffic = مسابقه‌ها
analysis-crashes = تصادف
analysis-passes = سبقت
analysis-races = در { $races } مسابقهٔ راننده‌های رایانه‌ای: { $crashes } تصادف و { $passes } سبقت.
analysis-advice = پیشنهادها
analysis-findings = جزئیات
analysis-even-out = برابر کردن جاهای شروع
analysis-place = از این جای شروع، بهترین نتیجهٔ ممکن { $moves } حرکت است.
analysis-place-unknown = از این جای شروع راهی تا پایان پیدا نشد.
analysis-branch = دوراهی { $fork }: این شاخه { $cost }.
analysis-bottleneck = پهنای جاده به { $width } خانه می‌رسد.
analysis-token = { $token }: برداشتن این ژتون { $cost }.
analysis-slick = این سطح لغزنده { $cost }.
analysis-cost = { $moves ->
    [0] حرکت اضافه‌ای نمی‌برد
   *[other] { $moves } حرکت اضافه می‌برد
}
analysis-cost-high = حرکت‌های اضافهٔ زیادی می‌برد
analysis-tag-extra = +{ $moves }
analysis-tag-far = دور
advice-uneven-start = این جای شروع { $moves } حرکت بیشتر از بهترین جا لازم دارد.
advice-few-places = فقط برای { $cars } ماشین جای شروع هست. جاده را اینجا پهن‌تر کنید تا همهٔ خانواده جا شوند.
advice-even-start = شروع عادلانه است: هیچ جایی از بقیه بهتر نیست.
advice-short = مسابقه پیش از آن‌که کسی بتواند جبران کند تمام می‌شود. جاده را درازتر کنید یا اینجا پیچی بگذارید.
advice-long = بازی دو نفر حدود { $minutes } دقیقه طول می‌کشد که برای بچه‌ها زیاد است. اینجا تازه نیمهٔ راه است.
advice-dear-branch = این شاخه { $moves } حرکت بیشتر می‌برد و کسی سراغش نمی‌رود. کوتاهش کنید یا رویش ژتون بگذارید.
advice-close-branch = این شاخه تقریباً به اندازهٔ دیگری سریع است، پس دوراهی یک انتخاب واقعی است.
advice-bottleneck = پهنای جاده اینجا فقط { $width } خانه است و ماشین‌ها صف می‌کشند. اگر راه‌بندان نمی‌خواهید پهن‌ترش کنید.
advice-trap = { $percent }٪ تصادف‌ها از اینجا شروع می‌شود. این پیچ را پهن‌تر کنید تا برای تازه‌کارها آسان‌تر شود.
advice-no-straight = در سریع‌ترین دور، سرعت هیچ‌وقت از { $speed } بیشتر نمی‌شود. یک راه راستِ بلند در اینجا راننده‌ها را به خطر کردن وسوسه می‌کند.
advice-far-token = این ژتون آن‌قدر از راه خوب دور است که کسی سراغش نمی‌رود. نزدیک‌ترش کنید.
advice-free-tokens = همهٔ ژتون‌ها سر سریع‌ترین راه‌اند و نفر اول همه را برمی‌دارد. این یکی را کمی کنار ببرید.
advice-good-token = برای این ژتون باید کمی راه را کج کرد، و همین آن را یک انتخاب واقعی می‌کند.
advice-idle-slick = این سطح لغزنده سر راه کسی نیست. آن را جایی ببرید که ماشین‌ها ترمز می‌کنند یا می‌پیچند.
advice-passing = اینجا بهترین جا برای سبقت است.
help-analyse = گفتن این‌که مسیر خوب و عادلانه است یا نه، و چه چیزی بهترش می‌کند
help-analyse-races = تعداد مسابقه‌های رایانه‌ای [پیش‌فرض: ۱۰۰، و در مسیرهای دراز کمتر]

## Files

open-failed = فایل { $file } باز نشد: { $cause }.
open-warning = فایل { $file }: { $warning }.
open-no-such-builtin = مسیر آماده‌ای به نام «{ $id }» نداریم. فهرستشان را با دستور «racetrack tracks» ببینید.
save-failed = فایل { $file } ذخیره نشد: { $cause }.
saved = فایل { $file } ذخیره شد
settings-set-aside = فایل تنظیمات یا رکوردها باز نشد ({ $cause })، پس یکی تازه ساختیم. فایل قبلی با نام { $file } مانده است.
settings-newer = انگار فایل { $file } مال ریس‌ترک تازه‌تری است، پس به آن دست نمی‌زنیم. این نسخه نه از آن استفاده می‌کند و نه چیزی در آن ذخیره می‌کند.
settings-unavailable = فایل { $file } الان باز نمی‌شود ({ $cause })، پس به آن دست نمی‌زنیم. تا باز نشود، چیزی در آن ذخیره نمی‌شود.

disk-not-found = چنین فایل یا پوشه‌ای نیست
disk-not-allowed = اجازهٔ این کار را ندارید، یا فایل فقط‌خواندنی است
disk-full = دیسک پر است
disk-is-folder = این یک پوشه است
disk-file-too-large = فایل برای این دیسک زیادی بزرگ است
disk-not-a-folder = در نشانی آن، به‌جای یکی از پوشه‌ها یک فایل هست
disk-bad-name = نامش خیلی بلند است، یا علامتی دارد که در نام فایل نمی‌شود نوشت
disk-in-use = برنامهٔ دیگری دارد از آن استفاده می‌کند
disk-disconnected = ارتباط با آن قطع شد
disk-out-of-memory = حافظهٔ کامپیوتر پر شده است
disk-other-problem = دیسک یا کامپیوتر مشکلی دارد. دوباره امتحان کنید، یا سراغ پوشهٔ دیگری بروید

file-empty = فایل خالی است
file-not-text = فایل متنی UTF-8 یا UTF-16 نیست. اگر ویرایشش کرده‌اید، دوباره با UTF-8 ذخیره‌اش کنید
file-unknown-kind = این فایل هیچ‌کدام از این‌ها نیست: مسیر، مسابقه، جدول متنی، تصویر (PNG، JPEG، WebP، BMP، PPM)، طرح SVG یا پیست (GeoJSON، GPX، KML، TCX، CSV، VBO)
file-unknown-format = مسیر، مسابقه یا جام قهرمانی نیست: «format» آن جا افتاده یا ناشناخته است
file-wrong-format = باید «{ $expected }» باشد
file-newer-version = این فایل نسخهٔ { $version } است و مال ریس‌ترک تازه‌تری است. برای باز کردنش ریس‌ترک را به‌روز کنید
file-cut-short = فایل در سطر { $line } نیمه‌کاره تمام می‌شود
file-broken-json = در سطر { $line }، ستون { $column }، قالب JSON درست نیست: { $cause }
file-at-line = سطر { $line }: { $cause }
file-at-field = فیلد { $field }: { $cause }
file-at-line-and-field = سطر { $line }، { $field }: { $cause }
file-at-action = گام { $number }: { $cause }
file-unknown-field = فیلد «{ $field }» را نشناختیم و از آن گذشتیم
file-unknown-word = «{ $word }» هیچ‌کدام از این‌ها نیست: { $known }
file-whole-number = باید یک عدد صحیح از { $least } تا { $most } باشد
file-whole-pair = باید دو عدد صحیح باشد
file-not-a-pair = باید دو مورد باشد، نه بیشتر
file-too-few-points = دست‌کم { $fewest } نقطه لازم است
file-line-without-length = طول خط صفر است
file-width = پهنا باید از ۰٫۰۱ تا { $limit } باشد
file-widths-count = برای هر نقطه یک پهنا لازم است
file-width-twice = جاده یا «width» دارد یا «widths»، نه هر دو
file-gate-form = باید یا «line» داشته باشد یا دست‌کم یک مورد در «areas»، نه هر دو
file-action-form = هر گام درست یکی از این‌ها را دارد: «drive»، «missile»، «launch»، «oil: true» و «retire: true»
file-earlier-race-unfinished = این مسابقه تمام نشده، ولی مسابقهٔ بعدی شروع شده است
file-earlier-race-other-players = بازیکن‌ها یا ماشین‌های این مسابقه با مسابقهٔ فعلی فرق دارند

grid-no-road = جدول جاده ندارد
grid-stray = در سطر { $line }، ستون { $column }، علامت «{ $character }» برای این نوع جدول معنی ندارد
grid-stray-as-wall = { $stray }، پس آن و علامت‌های مثل آن را دیواره حساب کردیم
grid-short-row = سطر { $line } از بلندترین سطر کوتاه‌تر است، پس سطرهای کوتاه را با دیواره پر کردیم
grid-header-disagrees = بالای فایل نوشته { $said_columns } ستون و { $said_rows } ردیف، ولی جدول { $columns } ستون و { $rows } ردیف دارد. آن را همان‌طور که هست خواندیم
grid-two-letters = «{ $wall }» را دیواره و «{ $road }» را جاده حساب کردیم
grid-three-letters = «{ $wall }» را دیواره، «{ $road }» را جاده و «{ $start }» را شروع حساب کردیم
grid-four-letters = «{ $wall }» را دیواره، «{ $road }» را جاده، «{ $start }» را شروع و «{ $finish }» را پایان حساب کردیم
grid-no-finish = جدول خط پایان نداشت، پس جهت و پایان مسابقه را حدس زدیم
import-no-line = خطی ندارد که بشود آن را وسط جاده حساب کرد
import-no-road = جاده‌ای در آن پیدا نشد. جاده باید یک‌رنگ باشد، بین دو خط تیره باشد، یا یک خط بلند باشد
import-no-room = خطش آن‌قدر بلند یا درهم است که جاده‌اش در هیچ برگه‌ای جا نمی‌شود
import-not-degrees = مختصاتش طول و عرض جغرافیایی نیست
import-bad-coordinates = برای هر نقطه یک طول و یک عرض جغرافیایی لازم است
import-bad-row = در ستون‌های { $x } و { $y } باید عدد باشد
import-comma-twice = ردیف‌هایش از سطر عنوان بیشتر ستون دارند؛ شاید ویرگول هم ستون‌ها را جدا می‌کند و هم ممیز است. بین ستون‌ها نقطه‌ویرگول بگذارید و دوباره ذخیره کنید
import-bad-xml = فایل XML یا SVG درستی نیست ({ $cause })
import-bad-picture = تصویر خراب است ({ $cause })
import-picture-cut-short = فایل تصویر نیمه‌کاره است
import-columns-guessed = ستونی به نام x و y نبود، پس ستون‌های { $x } و { $y } را برداشتیم
import-degrees-guessed = عددها شبیه درجه‌اند، پس ستون { $longitude } را طول و ستون { $latitude } را عرض جغرافیایی حساب کردیم. اگر درست نیست، نامشان را lon و lat بگذارید
import-pieces-dropped = { $count } خط جزو جاده نبود و کنار رفت
import-svg-dropped = نوشته‌ها و تصویرهای داخل طرح را کنار گذاشتیم
import-strays = { $count } نقطه از بقیه خیلی دور بود و کنار رفت
import-calmed = خط لرزش داشت، پس نرمش کردیم
import-gap-closed = یک تکه از حلقه نبود، پس پرش کردیم
import-sprint = دو سر خط به هم نمی‌رسند، پس یک مسیر خطی ساختیم
import-as-it-is = این فایل را خانه‌به‌خانه خواندیم، پس گزینه‌های وارد کردن اثری نداشت
import-widened = پهنای جاده { $width } خانه شد
import-scaled = اندازهٔ طرح را عوض کردیم تا پهنای جاده حدود { $width } خانه شود
import-spaced = چند جای جاده را کمی از هم دور کردیم تا بینشان دیواره بماند
import-larger-sheet = جاده برگهٔ بزرگ‌تری می‌خواهد: { $width } در { $height } خانه
import-checkpoints = جاده خودش را قطع می‌کند، پس دروازه گذاشتیم
import-crowded = نتوانستیم همه‌جای جاده را از هم جدا کنیم یا خط‌هایش را بگذاریم، پس یک نگاه به آن بیندازید
import-grid-seen = اندازه را از خانه‌های کاغذ شطرنجی فهمیدیم
import-start-seen = خطی را که در عرض جاده بود خط شروع حساب کردیم و جهتش را حدس زدیم
import-start-guessed = خط شروع پیدا نشد، پس یکی گذاشتیم
import-lines-dropped = { $count } خط دیگر هم در عرض جاده بود و کنار رفت
import-pixel-map = هر پیکسل را یک نقطه حساب کردیم: قرمز شروع است و آبی پایان
import-one-loop = فقط یک حلقه پیدا شد، پس آن را وسط جاده حساب کردیم
import-nothing-plausible = چیزی شبیه مسیر در آن نیست: هیچ خط یا ناحیه‌ای آن‌قدر بلند نیست که جاده باشد
import-no-such-choice = آن را فقط { $count } جور می‌شود خواند
import-doubt-unexplained = شاید درست نباشد، چون بیشترِ چیزهای توی فایل در آن نیامده. پیش از مسابقه نگاهش کنید
import-doubt-rival = این فایل را چند جور می‌شود خواند و شاید منظور شما یکی دیگر باشد. پیش از مسابقه نگاهش کنید
import-doubt-unlikely = این فقط یک حدس است و شاید درست نباشد. پیش از مسابقه نگاهش کنید
import-embedded = مسیری که در آن ذخیره شده باز شد، بدون تغییرهایی که در تصویر داده‌اند
import-one-of-booklet = این مسیرِ { $number } از { $count } مسیرِ آن است
import-pdf-without-track = در این PDF مسیری ذخیره نشده. صفحه‌اش را به شکل تصویر PNG ذخیره کنید و آن را باز کنید
file-embedded-damaged = مسیری که در آن ذخیره شده خراب است
import-cancelled = وارد کردنش لغو شد
import-not-text = { $cause }. اگر فایل متنی است، دوباره با UTF-8 ذخیره‌اش کنید
import-tangled-outline = شکل توپُرش آن‌قدر درهم یا دندانه‌دار است که جاده نمی‌شود
import-perhaps-thousands = «{ $number }» و عددهای مثل آن اعشاری خوانده شدند. اگر این علامت هزارها را جدا می‌کند، جدول را بدون آن ذخیره کنید
import-one-lap = خط بیشتر از یک بار دور می‌زند، پس فقط یک دورش را نگه داشتیم
import-out-and-back = خط از همان راه برمی‌گردد، پس فقط راه رفت را نگه داشتیم
import-stem-dropped = راه رفت و برگشت تا حلقه را کنار گذاشتیم
import-thin-outline = جاده خیلی باریک کشیده شده، پس فقط خط وسطش را نگه داشتیم
import-turned-right = آن را { $degrees } درجه به راست چرخاندیم تا در برگه جا شود
import-turned-left = آن را { $degrees } درجه به چپ چرخاندیم تا در برگه جا شود
import-empty-rows = { $count } ردیف مختصات نداشت و کنار رفت
import-bad-archive = فایل فشرده خراب است و باز نمی‌شود
import-unknown-picture = این فایل تصویر PNG، JPEG، WebP، BMP یا PPM نیست
import-heic = این عکس HEIC است و ریس‌ترک نمی‌تواند آن را بخواند. آن را با قالب JPEG ذخیره کنید یا از آن اسکرین‌شات بگیرید. در آیفون با Settings > Camera > Formats > Most Compatible عکس‌های تازه JPEG می‌شوند
import-pins-joined = نقشه هیچ خطی ندارد، پس نشانه‌هایش را به ترتیب به هم وصل کردیم
import-laps-averaged = دورهایش روی هم نمی‌افتند، پس میانگینشان را گرفتیم
import-crossing-road = جاده خودش را قطع می‌کند، پس فقط خط وسطش را نگه داشتیم

limit-file = نباید از { $limit } مگابایت بزرگ‌تر باشد
limit-sheet = نباید از { $limit } در { $limit } خانه بزرگ‌تر باشد
limit-points = مسیر نباید بیشتر از { $limit } نقطه داشته باشد
limit-coordinate = مختصات نباید بیشتر از { $limit } با صفر فاصله داشته باشد
limit-checkpoints = مسیر نباید بیشتر از { $limit } دروازه داشته باشد
limit-tokens = مسیر نباید بیشتر از { $limit } ژتون داشته باشد
limit-actions = مسابقه نباید بیشتر از { $limit } گام داشته باشد
limit-races = جام قهرمانی نباید بیشتر از { $limit } مسابقه داشته باشد
limit-cars = مسابقه نباید بیشتر از { $limit } ماشین داشته باشد
limit-depth = نباید بیشتر از { $limit } لایهٔ تودرتو داشته باشد
limit-picture = نباید از { $limit } مگاپیکسل بزرگ‌تر باشد
limit-drawing = با کپی‌های داخلش، نباید از { $megabytes } مگابایت بزرگ‌تر شود یا بیشتر از { $depth } لایهٔ تودرتو داشته باشد
limit-pages = این کار { $pages } صفحه می‌خواهد، ولی بیشتر از { $limit } صفحه نمی‌شود. خانه‌ها را کوچک‌تر یا کاغذ را بزرگ‌تر کنید.
limit-unknown-values = فیلدهای ناشناخته‌اش نباید بیشتر از { $limit } مقدار داشته باشند
limit-xml = بیشتر از { $nodes } برچسب و متن XML یا بیشتر از { $attributes } ویژگی دارد
limit-entities = نام‌های کوتاه (entity) در XML آن تودرتو هستند، یا از { $megabytes } مگابایت بیشتر می‌شوند
limit-geojson = بیشتر از { $limit } مقدار دارد، و این برای فایل GeoJSON زیاد است
limit-edges = لبه‌های جاده‌اش از { $limit } خانه بلندتر است
limit-styles = بیشتر از { $limit } سبک (style) دارد، و این برای نقاشی‌ای با این‌همه شکل زیاد است
limit-wall-crossings = دیوارهای مسیر نباید بیشتر از { $limit } بار از روی هم رد شوند
limit-crossings = لبه‌های مسیر نباید بیشتر از { $limit } بار از روی هم رد شوند
limit-unpacked = بعد از باز شدن نباید از { $megabytes } مگابایت بزرگ‌تر باشد
limit-handout-pages = صفحه‌های کمکی { $pages } صفحه می‌شوند، ولی بیشتر از { $limit } صفحه نمی‌شود. جدول حرکت‌ها را کنار بگذارید یا کاغذ را بزرگ‌تر کنید.

## Printed pages

page-author = طراح: { $author }
page-par-of-laps = بهترین ممکن: { $moves } حرکت در { $laps } دور
page-squares = خانه‌های { $size } میلی‌متری
page-ruler = { $length } سانتی‌متر
page-number = برگهٔ { $page } از { $pages }
page-graph-paper = کاغذ شطرنجی
page-booklet = { $count } مسیر مسابقه
page-neighbour = برگهٔ { $page }
page-next = { $car } (نوبت اوست)
page-cover = { $pages ->
    [1] مسیر در یک برگه جا می‌شود و { $width } در { $height } سانتی‌متر است.
   *[other] با این { $pages } برگه یک پوستر { $width } در { $height } سانتی‌متری می‌سازید. هر برگه را از روی خط‌هایی که علامت قیچی دارند ببرید. بعد آن را تا خط‌چین روی برگه‌های کناری بچسبانید، طوری که به‌علاوه‌ها روی هم بیفتند. از برگهٔ ۱ شروع کنید.
}
legend-place = جای شروع
legend-start-finish = خط شروع و پایان
legend-finish = خط پایان
legend-checkpoints = دروازه‌ها، به ترتیب
legend-checkpoints-any = دروازه‌ها، به هر ترتیبی
legend-slick = سطح لغزنده
legend-dot = هنوز روی جاده
legend-money = پول
handout-rules = قوانین در یک صفحه
handout-cards = کارت ماشین‌ها و جدول امتیاز
handout-tokens = ژتون برای بریدن
handout-log = جدول حرکت‌ها
handout-solution = سریع‌ترین راه
cards-about = برای هر آسیب و هر وسیله‌ای که مصرف می‌کنید، یک مربع را خط بزنید. وقتی چیزی می‌خرید یا پیدا می‌کنید، یک مربع کم‌رنگ را پررنگ کنید.
cards-driver = راننده
cards-damage = آسیب
cards-repairs = نوبت‌های تعمیر
cards-too-many = { $used } از { $owned }
cards-prices = گاراژ: هر بازیکن { $budget } هزار تومان دارد
cards-price = { $price } هزار تومان
cards-scores = جدول امتیاز
cards-scores-about = در هر مسابقه، ماشین اول ۳ امتیاز می‌گیرد، دومی ۲ و سومی ۱ امتیاز. هر تیم امتیاز ماشین‌هایش را جمع می‌زند.
cards-team = تیم
cards-race = مسابقهٔ { $number }
cards-total = جمع
tokens-about = از روی خط‌ها ببرید. هر کس روی برگه از یک ژتون رد شود، آن را خط می‌زند و یکی از این‌ها را برمی‌دارد.
tokens-oil = روغن، برای گذاشتن روی برگه
tokens-about-none = از روی خط‌ها ببرید. این بازی ژتون ندارد.
log-about = در هر جفت عدد، عدد چپ شرق است و عدد راست شمال؛ پس غرب و جنوب منفی‌اند. بردار سرعت جدید = بردار سرعت قبلی + تغییر. مکان جدید = مکان قبلی + بردار سرعت جدید. شمارهٔ مکان‌ها را در لبه‌های برگهٔ مسیر می‌بینید.
log-move = حرکت
log-change = تغییر
log-velocity = بردار سرعت
log-position = مکان
log-speed = سرعت
log-crash = { $position } برخورد
solution-title = سریع‌ترین راه: { $track }
solution-about = این راه از { $start } شروع می‌شود و { $moves } حرکت دارد. هیچ ماشینی بدون وسیله زودتر از این نمی‌رسد.
paper-intro = هر بازیکن یک مداد به رنگ خودش می‌خواهد. جای شروعتان را انتخاب کنید و نوبتی بازی کنید؛ اول کوچک‌ترین نفر. هر حرکت را با خط راست، نقطه به نقطه بکشید.
paper-steering-four = یکی از ۴ نقطهٔ کنارش: بالا، پایین، چپ یا راست
paper-steering-eight = یکی از ۸ نقطهٔ دورش؛ یعنی ۹ انتخاب دارید
paper-driving = حرکت قبلی‌تان را تکرار کنید: همان‌قدر افقی و همان‌قدر عمودی. به آن نقطه بروید، یا به { $steering }. حرکت اولتان یک خانه است. سرعت یعنی جمع خانه‌های افقی و عمودی. زود ترمز کنید!
paper-crashes = اگر خطتان به دیواره بخورد، سر جای قبلی می‌ایستید و به اندازهٔ سرعتتان آسیب می‌بینید.
paper-armour = { $armour ->
    [0] با اولین آسیب حذف می‌شوید.
   *[other] با بیشتر از { $armour } آسیب حذف می‌شوید.
}
paper-armour-bought = اگر آسیبتان از زرهی که خریده‌اید بیشتر شود، حذف می‌شوید.
paper-armour-unlimited = هیچ ماشینی حذف نمی‌شود.
paper-armour-repaired = اگر آسیبتان از { $armour } بیشتر شود، برای تعمیر می‌ایستید.
paper-armour-bought-repaired = اگر آسیبتان از زرهی که خریده‌اید بیشتر شود، برای تعمیر می‌ایستید.
paper-repairs = ماشینی که تعمیر می‌شود سر جایش می‌ایستد. آسیب‌هایش را پاک کنید. { $turns } نوبت بازی نمی‌کند و در این مدت آسیب نمی‌بیند.
paper-truce = آتش‌بس: تا پایان دست { $round } موشک و روغن و مسلسل ممنوع است.
paper-handicap = هر ماشین { $player } این‌ها را هم دارد: { $extras }.
paper-collisions = می‌توانید از روی ماشین دیگری رد شوید، ولی اگر حرکتتان روی آن تمام شود تصادف می‌کنید. سر جای قبلی بمانید؛ هر دو ماشین می‌ایستند. نوبت قبل چند خانه با هم فاصله داشتند؟ هر کدام همان‌قدر آسیب می‌بیند.
paper-finishing = { $laps ->
    [1] هر کس زودتر در جهت فلش به خط پایان برسد برنده است.
   *[other] هر کس زودتر در جهت فلش { $laps } دور بزند برنده است.
} رسیدن به خود خط کافی است و مهم نیست بعد از خط چه باشد.
paper-checkpoints = در راه از همهٔ دروازه‌ها بگذرید.
paper-photo-finish = اگر چند ماشین در یک دست برسند، ماشینی جلوتر است که با سهم کمتری از حرکت آخرش به خط رسیده.
paper-boosts = وقتی راه افتادید، ترمز قوی یا توربو حرکتتان را به جای یک خانه، دو خانه عوض می‌کند. ترمز باید سرعت را کم کند و توربو زیاد. هر کدام یک بار کار می‌کند.
paper-boosts-stock = هر ماشین { $brakes } ترمز قوی و { $turbos } توربو دارد.
paper-slicks = اگر حرکت قبلی‌تان به هاشور رسیده باشد، لیز می‌خورید: درست همان حرکت را تکرار کنید. ماشین ایستاده همیشه می‌تواند راه بیفتد.
paper-tokens = اولین ماشینی که درست از روی نقطهٔ ژتون رد شود یا به آن برسد، آن را برمی‌دارد و این را می‌گیرد:
paper-garage = قبل از مسابقه، هر بازیکن تا { $budget } هزار تومان خرید می‌کند. ماشین فقط چیزهایی را دارد که برایش بخرید؛ زره را هم باید خرید.
paper-agents = اول موشک‌هایتان را حرکت بدهید، بعد شلیک کنید یا روغن بپاشید، و آخر خودتان بروید. موشک با حرکت قبلی شما راه می‌افتد و مثل ماشینی است که توربویش تمام نمی‌شود. اگر روی ماشینی بنشیند یا ماشینی روی آن، ۳ آسیب می‌زند. روغن، دو قدم پشت سرتان، سه در سه خانه را لغزنده می‌کند. بعد از حرکت شما یا حریف، اگر او درست در نقطهٔ پشت سرتان باشد، مسلسل ۱ آسیب به او می‌زند. بوستر سرعتتان را سه تا بیشتر می‌کند.
paper-riverboats = هر قایق با شش کیسه زغال‌سنگ راه می‌افتد. هر بار از یکی از هشت جهت قطب‌نما به جهت دیگری بپیچید، یکی می‌سوزد، مگر اینکه سرعت قبلی یا جدید ۱ یا کمتر باشد. انبار مخزنتان را پر می‌کند. قبل از اسکله دو مسافر سوار کنید.
paper-letter = لتر
paper-legal = لگال

print-written = فایل { $file } آماده شد: { $pages } صفحه با { $squares }
print-unknown-paper = کاغذها این‌ها هستند: a5، a4، a3، letter و legal.
print-unknown-length = یک اندازه بنویسید، مثل 6mm یا 0.25in.
print-square-too-small = پهنای خانه‌ها باید دست‌کم { $least } میلی‌متر باشد.
print-square-too-large = این خانه‌ها برای این کاغذ زیادی بزرگ‌اند.
print-nothing-to-fit = کاغذ خالی مسیری ندارد که در صفحه جا بدهیم. یک اندازه بنویسید، مثل 5mm.
print-export-failed = نشد از طرح خروجی بگیریم.
print-unknown-handout = صفحه‌های کمکی این‌ها هستند: rules، cards، tokens، log و solution.
print-margin-too-wide = حاشیهٔ این کاغذ نباید بیشتر از { $most } میلی‌متر باشد.
print-missing-letters = هیچ فونتی در این رایانه این حرف‌ها را ندارد، پس چاپ نمی‌شوند: { $letters }
print-no-room-for-two = دو نسخه از «{ $track }» در یک صفحه جا نمی‌شود. خانه‌ها را کوچک‌تر یا کاغذ را بزرگ‌تر کنید.
print-no-solution = «{ $track }» صفحهٔ سریع‌ترین راه ندارد، چون بهترین نتیجهٔ ممکنش با این قوانین معلوم نیست.

## The command line

help-about = مسابقهٔ ماشین با مداد و کاغذ: مسیر بکشید، چاپ کنید و بازی کنید.
help-after = بدون دستور، پنجره باز می‌شود. کد خروج ۰ یعنی انجام شد، ۱ یعنی فایل خراب است یا جواب «نه» است، و ۲ یعنی دستور اشتباه است.
help-file = مسیر، مسابقه یا جام قهرمانی برای باز کردن در پنجره
help-tracks = نمایش فهرست مسیرهای آماده
help-check = پیدا کردن ایرادهایی که نمی‌گذارند در مسیر مسابقه بدهید
help-convert = نوشتن مسیر با قالب {"\u2066"}.track.json{"\u2069"}، {"\u2066"}.svg{"\u2069"} یا {"\u2066"}.png{"\u2069"}
help-print = نوشتن مسیر یا مسابقه در PDF با مقیاس واقعی
help-paper = نوشتن کاغذ شطرنجی خالی در PDF
help-replay = نمایش وضع مسابقه بعد از آخرین گام آن
help-track = فایل مسیر، فایلی برای وارد کردن، یا مسیری آماده مثل builtin:oval
help-track-or-race = مسیرها یا مسابقه‌ها. چند تا با هم یک دفترچه می‌شوند
help-race = فایل مسابقه یا جام قهرمانی
help-json = جواب به شکل یک شیء JSON
help-convert-output = فایل خروجی. قالبش از پسوندش معلوم می‌شود
help-pdf-output = فایل PDF خروجی
help-paper-size = یکی از a5، a4، a3، letter یا legal
help-square = ضلع هر خانه، مثل 7mm یا 0.25in، یا «fit» برای جا شدن در یک صفحه
help-language = زبان صفحه‌ها
help-no-par = بهترین نتیجهٔ ممکن روی برگه‌ها نیاید
help-with = هر کدام از rules، cards، tokens، log و solution
help-cars = صفحه‌های کمکی برای چند ماشین باشند
help-import-choice = برای فایلی که چند جور خوانده می‌شود: کدام را بردارد، از ۱
convert-other-choices = برای دیدن حالت‌های دیگر این فایل، به --choice عددی تا { $count } بدهید.
help-import-size = برای وارد کردن: برگه چند در چند خانه باشد
help-import-width = برای وارد کردن: پهنای جاده چند خانه باشد
help-import-reverse = برای وارد کردن: جهت مسابقه برعکس باشد
help-import-road-at = برای تصویر: یک نقطه روی جاده، با درصد فاصله از چپ و از بالا، مثل 20,50
help-generate = ساختن مسیر تازه از روی یک شماره
help-kind = یکی از circuit، sprint یا river
help-size = برگه چند در چند خانه باشد
help-generate-seed = هر شماره همیشه همان مسیر را می‌سازد
help-puzzle = ذخیرهٔ یک معما: مسابقه‌ای که در آن فقط یک حرکت بهترین است
help-puzzle-seed = شمارهٔ معما، مثل شماره‌اش در برنامه
help-width = پهنای جاده، از ۳ تا ۲۰ خانه [پیش‌فرض: ۵، و برای رودخانه ۸]
help-twistiness = از ۰ تا ۱۰ [پیش‌فرض: ۶]
help-slicks = تعداد سطح‌های لغزنده، تا ۲۰
help-tokens = پخش کردن ژتون در طول جاده

help-solve = پیدا کردن بهترین نتیجهٔ ممکن، یعنی کمترین تعداد حرکت تا خط پایان، و راه آن
help-race-command = مسابقه بین راننده‌های رایانه‌ای و ذخیرهٔ آن
help-steering = یکی از four یا eight
help-laps = برای پیست، ۱ تا ۹
help-budget = جست‌وجو حداکثر چند حالت را ببیند. بعد از آن، بهترین راهی را که پیدا کرده می‌دهد
help-drivers = رانندهٔ هر ماشین به ترتیب نوبت: level1 تا level8، یا novice، club یا expert. برای اخلاق، careful، bold، collector یا fighter را بعد از دونقطه بنویسید
help-race-output = فایل خروجی مسابقه
help-preset = یکی از family، beginner، advanced، garage، agent، riverboat یا classic
help-fair = بازی عادلانه: فتوفینیش، سه دست آتش‌بس، و جاهای شروعی که ترتیب نوبت را جبران می‌کنند
help-handicap = برای هر راننده به ترتیب نوبت: درجه‌ای از 0 تا 4، یا زره و ترمز قوی و توربوی اضافه، مثل 5:2:0
race-unknown-handicap = آوانس یا درجه‌ای از 0 تا 4 است، یا سه عدد مثل 5:2:0.
race-too-many-handicaps = تعداد آوانس‌ها از راننده‌ها بیشتر است.
help-seed = هر شماره همیشه همان مسابقه را می‌سازد

solve-par = بهترین نتیجهٔ ممکن { $moves } حرکت است.
solve-unproven = بهترین راهی که پیدا شد { $moves } حرکت دارد. سهمیه تمام شد، پس شاید راه بهتری هم باشد.
solve-nothing-found = سهمیه تمام شد و راهی پیدا نشد. شاید با {"\u2066"}--budget{"\u2069"} بزرگ‌تر پیدا شود.
solve-start = از { $at } شروع کنید.
solve-move = حرکت { $number } به { $at }: { $way }
race-unknown-driver = راننده‌ها این‌ها هستند: level1 تا level8، novice، club و expert. بعد از دونقطه می‌شود careful، bold، collector یا fighter نوشت.
race-no-way = هیچ راننده‌ای با این قوانین راهی به خط پایان پیدا نکرد، پس همه کنار کشیدند.

terminal-error = خطا: { $cause }
terminal-warning = هشدار: { $cause }
terminal-own-input = فایل { $file } ورودی است و رویش نمی‌نویسیم. برای خروجی نام دیگری بدهید.
terminal-other-ending = نام { $file } مال نوع دیگری از فایل است. آخرش { $ending } بگذارید.
terminal-own-rules = مسابقه با قوانین خودش چاپ می‌شود، پس گزینه‌های قوانین روی آن اثری نداشت.
terminal-no-such-command = «{ $word }» نه دستور است و نه فایل. راهنما: racetrack --help
terminal-bad-size = یک اندازه بنویسید، مثل 36x46. هر ضلع باید از ۱ تا { $limit } باشد.
terminal-no-window = این نسخهٔ برنامه پنجره ندارد. برای دیدن فرمان‌ها `racetrack --help` را بزنید.
progress-checking = در حال بررسی مسیر…
progress-generating = در حال ساختن مسیر…
progress-racing = در حال مسابقه، دست { $round }…
progress-searching = در حال جست‌وجو…
progress-line = { $progress } برای لغو Ctrl+C را بزنید.
progress-budget = در حال جست‌وجو: { $percent }٪ سهمیه مصرف شده.
progress-pages = در حال چیدن صفحه‌ها…
check-at = در { $at }: { $problem }
check-playable = در { $track } می‌شود مسابقه داد.
check-unplayable = در { $track } نمی‌شود مسابقه داد.
convert-unknown-ending = قالب از نام { $file } معلوم نمی‌شود. آخر آن {"\u2066"}.track.json{"\u2069"}، {"\u2066"}.svg{"\u2069"} یا {"\u2066"}.png{"\u2069"} بگذارید.
replay-not-a-race = فایل { $file } مسیر است، نه مسابقه.
replay-turn = دست { $round }: نوبت { $car } است.
replay-over = مسابقه در دست { $round } تمام شد.
replay-car = { $car }: { $status }؛ { $damage }؛ در { $at }.

window-no-display = نمایشگری برای باز کردن پنجره نیست. ریس‌ترک را از میزکار اجرا کنید، یا در «racetrack --help» ببینید چه کارهایی بدون نمایشگر ممکن است.
window-display-unreachable = نمایشگر در دسترس نیست، پس پنجره باز نمی‌شود ({ $cause }).
window-no-keyboard-library = پنجره یک کتابخانهٔ صفحه‌کلید می‌خواهد که نصب نیست (در دبیان و اوبونتو: libxkbcommon-x11-0).

## The window

app-name = ریس‌ترک
window-title = { $track } – ریس‌ترک
window-title-unsaved = { $track } * – ریس‌ترک
title-unsaved = *
tooltip-shortcut = { $label } ({ $keys })
stepper-less = کمتر: { $what }
stepper-more = بیشتر: { $what }
ok = باشد
cancel = لغو
close = بستن
home = صفحهٔ اول
open = باز کردن…
undo = برگشت
redo = انجام دوباره
rules = روش بازی
sheet = برگه
view-design = طراحی
view-race = مسابقه
view-print = چاپ
save-track = ذخیرهٔ مسیر
save-track-as = ذخیرهٔ مسیر با نام…
save-race = ذخیرهٔ مسابقه
save-race-as = ذخیرهٔ مسابقه با نام…
zoom-in = بزرگ‌نمایی
zoom-out = کوچک‌نمایی
zoom-fit = نمایش کل برگه
failure-title = این کار انجام نشد
job-failed = مشکلی پیش آمد، ولی کار شما سر جایش است.
task-cancel = توقف
task-opening = در حال باز کردن…
task-saving = در حال ذخیره…
task-exporting = در حال ساختن فایل…
task-seconds = { $doing } { $seconds } ثانیه
task-percent = { $doing } { $percent }٪
file-menu = فایل
file-tracing-damaged = تصویر الگو خراب بود و آن را کنار گذاشتیم
file-similar-teams = «{ $one }» و «{ $other }» دو تیم جدا هستند. اگر یک تیم‌اند، نامش را همه‌جا یک‌جور بنویسید
export-svg = خروجی SVG…
export-png = خروجی PNG…
quit = خروج

preferences = تنظیمات
preferences-language = زبان
preferences-theme = ظاهر
theme-system = سیستم
theme-light = روشن
theme-dark = تیره
preferences-zoom = اندازهٔ نمایش، ٪
preferences-reduced-motion = انیمیشن کمتر
preferences-sounds = صدا

keys-title = میان‌برهای صفحه‌کلید
keys-anywhere = همه‌جا
keys-views = طراحی، مسابقه، چاپ
keys-focus = دکمهٔ بعدی، و زدن آن
keys-zoom = بزرگ‌نمایی، یا دیدن کل برگه
keys-aim = انتخاب حرکت
keys-go = انجام حرکت
keys-edit = کپی، چسباندن، تکثیر
keys-select-all = انتخاب همه
keys-nudge = جابه‌جایی شکل یا برگه
keys-free = نگه دارید تا نقطه‌ها نچسبند
keys-arrows = کلیدهای جهت

recovery-title = کار ذخیره‌نشده‌تان برگردد؟
recovery-detail = ریس‌ترک قبل از ذخیرهٔ «{ $track }» بسته شد، ولی یک کپی از آن مانده است.
recovery-yes = برگردان
recovery-no = دور بینداز
recovery-failed = نمی‌شود از کار ذخیره‌نشده‌تان نسخه‌ای نگه داشت: { $cause }. زودتر ذخیره کنید.
changed-title = این فایل عوض شده است
changed-detail = از وقتی { $file } را اینجا باز کرده‌اید، برنامهٔ دیگری آن را عوض کرده است.
changed-lost = برنامهٔ دیگری فایل را پاک یا خراب کرده است. ذخیره کنید تا چیزی که اینجا می‌بینید بماند.
changed-save-as = ذخیره با نام…
reload-loses-changes = اگر دوباره بازش کنید، تغییرهای خودتان از بین می‌رود.
reload-yes = دوباره باز کن
reload-no = همین بماند

unsaved-track = تغییرهای مسیرتان ذخیره شود؟
unsaved-race = این مسابقه ذخیره شود؟
unsaved-championship = این جام قهرمانی ذخیره شود؟
unsaved-track-detail = هر چه از «{ $track }» را ذخیره نکنید از بین می‌رود.
unsaved-detail = هر چه را ذخیره نکنید از بین می‌رود.
unsaved-save = ذخیره
unsaved-discard = ذخیره نشود
unsaved-both = مسیر و مسابقه‌تان ذخیره شود؟
unsaved-file-changed = برنامهٔ دیگری فایل را عوض کرده است، پس برای ذخیره باید نامی بدهید.

files-open = باز کردن مسیر، مسابقه، عکس یا نقشه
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
files-replace-detail = فایل { $file } از قبل هست.
files-replace = جایگزینی

home-tagline = مسابقهٔ ماشین روی کاغذ شطرنجی
home-new = مسیر تازه
home-continue = ادامه: { $track }
home-race = مسابقه در { $track }
home-design = ویرایش { $track }
home-print = چاپ { $track }
home-surprise = مسیر شانسی
home-learn = آموزش رانندگی
home-recent = کارهای اخیر شما
home-library = مسیرهای مسابقه
home-welcome = تازه آمده‌اید؟ با چند مسیر کوچک، پنج‌دقیقه‌ای رانندگی یاد بگیرید.
home-welcome-yes = شروع درس
home-welcome-no = نه، ممنون
difficulty-easy = آسان
difficulty-medium = متوسط
difficulty-hard = سخت

builtin-oval = بیضی
builtin-oval-notes = یک پیست پهن برای شروع. قبل از پیچ‌ها ترمز کنید!
builtin-chicane = زیگزاگ
builtin-chicane-notes = یک جادهٔ صاف و بلند، بعد دو پیچ پشت هم. عجله نکنید!
builtin-harbour = بندر
builtin-harbour-notes = یک پیچ تند، و ژتون‌هایی که سر راهتان نیستند.
builtin-treasure-hunt = شکار گنج
builtin-treasure-hunt-notes = هر گوشه یک ژتون هست. کدامش به زحمتش می‌ارزد؟
builtin-figure-eight = هشت لاتین
builtin-figure-eight-notes = چند دروازه و یک چهارراه. مواظب باشید!
builtin-fork = دوراهی قاچاقچی‌ها
builtin-fork-notes = میان‌بر باریک و یخ‌زده است. جرئتش را دارید؟
builtin-hill-climb = گردنه
builtin-hill-climb-notes = یک مسیر خطی رالی با سه پیچ تند.
builtin-frozen-lake = دریاچهٔ یخ‌زده
builtin-frozen-lake-notes = یک میدان پر از سلاح، برای مأمورهای مخفی.
builtin-river = رود قایق‌ها
builtin-river-notes = برای قایق‌رانی: دو مسافر را به اسکله برسانید.
builtin-ice-rink = زمین یخ
builtin-ice-rink-notes = روی یخ فرمان کار نمی‌کند. قبلش خوب نشانه بگیرید.
builtin-serpent = مار
builtin-serpent-notes = پنج پیچ تند، و یک جادهٔ صاف برای گاز دادن.
builtin-old-town = شهر قدیمی
builtin-old-town-notes = به هر ترتیبی به چهار گوشه سر بزنید. راهتان را خودتان پیدا کنید.
builtin-grand-tour = سفر بزرگ
builtin-grand-tour-notes = پوستری با چهار برگه، برای یک بعدازظهر کامل.
builtin-bean = لوبیا
builtin-bean-notes = کوتاه و پهن، با یک فرورفتگی ملایم.
builtin-horseshoe = نعل اسب
builtin-horseshoe-notes = یک مسیر خطی با پیچی بلند که تنگ می‌شود.
builtin-airfield = فرودگاه
builtin-airfield-notes = باندی برای توربو، و یک پیچ تند در انتهایش.
builtin-boot = چکمهٔ کهنه
builtin-boot-notes = از ساق تا پنجه بروید، و مواظب پاشنه باشید.
builtin-snail = صدف حلزون
builtin-snail-notes = هر پیچ از قبلی تندتر است.
builtin-gold-mine = معدن طلا
builtin-gold-mine-notes = در تونل‌های باریک توربو هست. به زحمتش می‌ارزد؟
builtin-lagoon = تالاب
builtin-lagoon-notes = آبی آرام برای قایق‌ها، با کلی مسافر.
builtin-delta = دلتا
builtin-delta-notes = سه شاخه به دریا می‌رسد. یکی را انتخاب کنید.
builtin-glacier = کوه یخ
builtin-glacier-notes = صاف از روی یخ بگذرید، یا دورش بزنید.
builtin-clover = شبدر
builtin-clover-notes = به هر ترتیبی از سه برگ بگذرید و به وسط برگردید.
builtin-fortress = قلعه
builtin-fortress-notes = در برج‌ها و حیاط، سلاح منتظر شماست.

generator-name = { $kind } { $seed }
generator-unknown-kind = نوع‌ها این‌ها هستند: circuit، sprint و river.
generator-too-small = این مسیر با جاده‌ای به پهنای { $width } خانه در این برگه جا نمی‌شود. برگه را بزرگ‌تر یا جاده را باریک‌تر کنید.
generator-twistiness = پیچ‌وخم
generator-seed = شماره
generator-another = یکی دیگر
generator-cancelled = ساختن مسیر لغو شد.

importing-title = وارد کردن «{ $name }»
importing-progress = در حال کار: { $percent }٪
importing-choose = منظورتان کدام است؟
importing-choice = گزینهٔ { $number }
importing-failed = نشد از آن مسیر بسازیم: { $cause }.
importing-own-sheet = انتخاب اندازهٔ برگه
importing-own-width = انتخاب پهنای جاده
importing-reverse = مسابقه در جهت مخالف
importing-size = این برگه { $width } در { $height } خانه است.
importing-picture = تصویر
importing-accept = وارد کردن
importing-trace = خودم می‌کشم
pasted-name = مسیر چسبانده‌شده
paste-failed = این را نمی‌شود چسباند: { $cause }.

hint-working = کمی صبر کنید…
hint-home = برای مسابقه روی یک مسیر کلیک کنید. مداد برای ویرایش است و چاپگر برای چاپ. Tab و Enter هم کار می‌کنند.
    .touch = برای مسابقه روی یک مسیر بزنید. مداد برای ویرایش است و چاپگر برای چاپ.
hint-draw = خط بکشید یا نقطه‌به‌نقطه کلیک کنید. بزرگ‌نمایی با چرخ ماوس، جابه‌جایی با دکمهٔ راست یا Space.
    .touch = با یک انگشت خط بکشید یا نقطه‌به‌نقطه بزنید. بزرگ‌نمایی و جابه‌جایی برگه با دو انگشت.
hint-stroking = رها کنید تا خط تمام شود. برای بستن خط به نقطهٔ اول برگردید. لغو با Esc.
    .touch = انگشتتان را بردارید تا خط تمام شود. برای بستن خط به نقطهٔ اول برگردید.
hint-clicking = هر کلیک یک نقطه می‌گذارد. کلیک روی نقطهٔ اول خط را می‌بندد و Enter تمامش می‌کند. لغو با Esc.
    .touch = هر ضربه یک نقطه می‌گذارد. ضربه روی نقطهٔ اول خط را می‌بندد و روی نقطهٔ آخر تمامش می‌کند.
hint-dragging = رها کنید تا بماند. با { $key } یا { $other } نقطه‌ها نمی‌چسبند و با Shift تناسب به هم نمی‌خورد. لغو با Esc.
    .touch = انگشتتان را بردارید تا بماند. با انگشت دوم لغو می‌شود.
hint-select = کلیک کنید یا کادر بکشید. بزرگ‌نمایی با چرخ ماوس، جابه‌جایی برگه با دکمهٔ راست، Space یا کلیدهای جهت.
    .touch = روی چیزی بزنید یا دورش کادر بکشید. بزرگ‌نمایی و جابه‌جایی برگه با دو انگشت.
hint-selected = شکل، نقطه، به‌علاوه، گوشه یا دستهٔ گرد را بکشید. جابه‌جایی با کلیدهای جهت، انتخاب بیشتر با Shift، حذف با Delete.
    .touch = شکل، نقطه، به‌علاوه، گوشه یا دستهٔ گرد را بکشید. بزرگ‌نمایی و جابه‌جایی برگه با دو انگشت.
hint-line = روی جاده کلیک کنید تا خط از دیواره تا دیواره بیاید، یا خودتان آن را بکشید.
    .touch = روی جاده بزنید تا خط از دیواره تا دیواره بیاید، یا خودتان آن را بکشید.
hint-token = روی یک نقطه کلیک کنید تا ژتون بگذارید. برای برداشتنش دوباره کلیک کنید.
    .touch = روی یک نقطه بزنید تا ژتون بگذارید. برای برداشتنش دوباره بزنید.
hint-point = نقطه را با ماوس یا کلیدهای جهت جابه‌جا کنید. نقطه‌های بیشتر با Shift، نقطهٔ بعدی با N، حذف با Delete.
    .touch = نقطه را بکشید تا جابه‌جا شود. برای نقطه‌های بیشتر، «افزودن به انتخاب» را روشن کنید.
hint-eraser = روی جاده یا دیواره بکشید تا همان تکه پاک شود. با یک کلیک، همهٔ آن پاک می‌شود.
    .touch = انگشت را روی جاده یا دیواره بکشید تا همان تکه پاک شود. با یک ضربه، همهٔ آن پاک می‌شود.
hint-brush = ماوس را بکشید تا خانه‌ها رنگ شوند. بزرگ‌نمایی با چرخ ماوس، جابه‌جایی برگه با دکمهٔ راست یا Space.
    .touch = با یک انگشت خانه‌ها را رنگ کنید. بزرگ‌نمایی و جابه‌جایی برگه با دو انگشت.
hint-frame = از گوشه تا گوشه بکشید. با Shift مربع یا دایره می‌شود.
    .touch = از گوشه تا گوشه بکشید. بزرگ‌نمایی و جابه‌جایی برگه با دو انگشت.
hint-test-drive = هر جای جاده کلیک کنید تا از همان‌جا راه بیفتید.
    .touch = هر جای جاده بزنید تا از همان‌جا راه بیفتید.
hint-setup = با Enter مسابقه شروع می‌شود. معمولاً اول کوچک‌ترین نفر بازی می‌کند.
    .touch = معمولاً اول کوچک‌ترین نفر بازی می‌کند.
hint-placing = جای شروع را با کلیک، یا با کلیدهای جهت و Enter انتخاب کنید.
    .touch = روی یک جای شروع بزنید، و دوباره بزنید تا مال شما شود.
hint-garage = با + و − خرید کنید، یا برای پیشنهاد S را بزنید. پایان خرید با Enter.
    .touch = با + و − خرید کنید.
hint-aim = با کلیک یا با کلیدهای جهت و Enter به یک نقطه بروید. برگه را با ماوس بکشید و با چرخ ماوس بزرگ کنید.
    .touch = روی یک نقطه بزنید تا ببینید چه می‌شود، و دوباره بزنید تا بروید. بزرگ‌نمایی و جابه‌جایی برگه با دو انگشت.
hint-aimed = { $forecast } کلیک کنید یا Enter را بزنید.
    .touch = { $forecast } دوباره بزنید تا بروید.
hint-results = با دکمهٔ «برگشت» حرکت آخر را پس بگیرید. در بازپخش می‌توانید از هر جا ادامه بدهید.
hint-replay = پخش و مکث با Space، گام‌به‌گام با کلیدهای جهت، و بستن بازپخش با Esc.
    .touch = مسابقه را پخش کنید یا حرکت‌به‌حرکت جلو بروید. بزرگ‌نمایی و جابه‌جایی برگه با دو انگشت.
hint-print = هر صفحه همین‌طور چاپ می‌شود. رویش کلیک کنید تا بزرگ شود.
    .touch = هر صفحه همین‌طور چاپ می‌شود. رویش بزنید تا بزرگ شود.
hint-print-enlarged = بقیهٔ صفحه را با چرخ ماوس ببینید. با کلیک یا Esc به همهٔ صفحه‌ها برمی‌گردید.
    .touch = صفحه را بکشید تا بقیه‌اش را ببینید. با یک ضربه به همهٔ صفحه‌ها برمی‌گردید.

## When there is no window. Each line is a paragraph of a message box.

window-cannot-draw =
    ریس‌ترک نمی‌تواند پنجره‌اش را روی این نمایشگر نشان بدهد.
    درایور گرافیک را نصب یا به‌روز کنید و نمایشگر را روی رنگ کامل (۲۴ یا ۳۲ بیت) بگذارید. اگر از راه دور وصل شده‌اید، این گزینه در تنظیمات اتصال است.
    جزئیات: { $cause }
window-crashed =
    ریس‌ترک به خطایی در خودش برخورد و بسته شد. فایل‌های ذخیره‌شده‌تان سر جایشان هستند و می‌توانید دوباره بازش کنید.
    اگر این خطا را گزارش می‌کنید، این را هم بفرستید: { $cause }
window-crashed-kept =
    ریس‌ترک به خطایی در خودش برخورد و بسته شد.
    دوباره بازش کنید تا کار ذخیره‌نشده‌تان را برگرداند. کپی آن در این پوشه است:
    { $folder }
    اگر این خطا را گزارش می‌کنید، این را هم بفرستید: { $cause }

## Playing together: the host, the phone and codes

room-no-randomness = سیستم عدد تصادفی نداد، پس نمی‌شود پیوند امنی ساخت.
room-full = همهٔ جاها پر است. می‌توانید تماشا کنید.
room-seat-lost = این جا دیگر مال شما نیست.
room-out-of-date = بازی جلو رفته است. دوباره نگاه کنید.
room-not-begun = بازی هنوز شروع نشده است.
refusal-not-by-message = در بازی با پیام نمی‌شود این کار را کرد.
file-command-form = هر کار یک شیء با یک فیلد است، مثل drive، place، buy یا done
file-no-room = این فایلِ یک بازی میزبانی‌شده نیست
file-room-damaged = بخشی که می‌گوید چه کسانی بازی می‌کنند خراب است
remove-failed = فایل { $file } پاک نشد: { $cause }.
listen-in-use = برنامهٔ دیگری روی { $address } گوش می‌دهد. آن را ببندید یا درگاه دیگری انتخاب کنید.
listen-not-ours = { $address } نشانی این رایانه نیست.
listen-failed = سیستم اجازه نمی‌دهد برنامه روی { $address } گوش بدهد.
help-serve = میزبانی مسابقه برای گوشی‌ها، رایانه‌های دیگر و برنامه‌های راننده
help-seats = تعداد مهمان‌ها. وقتی همه آمدند مسابقه شروع می‌شود
help-serve-drivers = ماشین‌های رایانه که بعد از مهمان‌ها می‌روند، مثل فرمان race
help-listen = نشانی گوش دادن. بدون آن فقط همین رایانه می‌تواند بیاید. با 0.0.0.0:7878 همهٔ شبکه می‌تواند
help-turn-seconds = وقت هر نوبت. بعد از آن ماشین حرکتش را تکرار می‌کند، یا اگر تصادف می‌کند ترمز می‌گیرد
help-save = بازی در این فایل نگه داشته شود. همین فرمان بعد از توقف از آن ادامه می‌دهد
help-then = مسیر بعدی، که بازی را جام قهرمانی می‌کند. می‌شود چند بار آورد
help-ghosts = هر مهمان تنها و با سرعت خودش می‌راند و به بقیه نمی‌خورد
help-share = چاپ مسیر یا مسابقه به شکل کدی برای فرستادن در پیام‌رسان
help-share-input = یک مسیر، مسابقه یا جام قهرمانی
serve-listening = برای پیوستن، پیوند را در مرورگر باز کنید. Ctrl+C میزبان را می‌بندد.
serve-failed = میزبان به خاطر یک خطا بسته شد.
serve-other-track = در { $file } بازیِ مسیر دیگری هست. همان مسیر یا فایل دیگری را بدهید.
code-damaged = کد خراب یا ناقص است. دوباره همهٔ پیام را کپی کنید
code-is-a-move = این کد یک حرکت از بازی با پیام است. آن را در پنجره‌ای بچسبانید که بازی را دارد
letter-other-game = این حرکت مال بازی دیگری است.
letter-own = این حرکتِ خود شماست. آن را برای دوستتان بفرستید و جوابش را بچسبانید.
letter-repeated = این حرکت قبلاً بازی شده است.
letter-old = این حرکت قدیمی است. آخرین پیام دوستتان را بچسبانید.
letter-does-not-follow = این حرکت دنبالهٔ بازیِ شما نیست.
letter-unfinished = این حرکت پیش از نوبت شما تمام می‌شود.
letter-moves-our-car = این پیام می‌خواهد ماشین شما را حرکت بدهد.
letter-illegal = این حرکت بازی نشد. { $cause }
guest-wrong-link = این پیوند به هیچ بازی‌ای نمی‌رسد
guest-wrong-link-advice = حرف‌ها را یکی‌یکی نگاه کنید، یا کد روی صفحهٔ میزبان را دوباره اسکن کنید. هر بازی تازه پیوند تازه‌ای دارد. اگر زیاد امتحان کرده‌اید، کمی صبر کنید.
guest-host-gone = میزبان رفته یا شبکه قطع شده است. وقتی برگردد، بازی خودش ادامه پیدا می‌کند.
guest-game-gone = میزبان این بازی را بسته است. پیوند تازه را بگیرید.
guest-game-closed = میزبان بازی را بسته است. اگر دوباره بازش کند، همین‌جا ادامه پیدا می‌کند.
guest-missed-turn = یک نوبت را از دست دادید و به‌جای شما بازی شد.
guest-your-garage = نوبت شما در گاراژ است!
guest-host-may-repeat = بازی تمام شد. میزبان می‌تواند مسابقهٔ دوباره را شروع کند.
guest-not-kept = میزبان نتوانست این را ذخیره کند، پس بازی نشد. دوباره امتحان کنید.
guest-too-often = درخواست‌ها خیلی زیاد است. کمی صبر کنید.
guest-too-large = هر درخواست حداکثر { $limit } بایت است.
guest-too-slow = رسیدن درخواست خیلی طول کشید.
guest-not-json = بدنهٔ درخواست JSON نیست.
guest-no-such-route = برای این روش چنین راهی وجود ندارد.
guest-no-name = برای پیوستن یک اسم به شکل متن لازم است.
guest-no-revision = شمارهٔ نسخه باید عدد درستی از صفر به بالا باشد.
guest-bad-ticket = بلیت باید ۱۰ تا ۶۴ حرف و رقم داشته باشد.
guest-name = اسم شما
guest-join = پیوستن
guest-go = برو
guest-more = یکی بیشتر
guest-fewer = یکی کمتر
guest-map = دیدن همهٔ مسیر، یا برگشتن به ماشین
guest-log = آخرین حرکت‌ها
guest-drive = رانندگی
guest-your-turn = نوبت شماست!
guest-waiting = منتظر بقیه هستیم
guest-waiting-for-host = منتظر شروع هستیم
guest-seated = شما در بازی هستید! مسابقه به‌زودی شروع می‌شود.
guest-watching = شما تماشاگر هستید.
guest-wait-for-turn = نوبتتان که بشود، بالای صفحه آبی می‌شود.
guest-host-goes-on = مسابقهٔ بعدی را میزبان شروع می‌کند.
guest-replaced = رایانه به جای شما می‌راند.
guest-come-back = من برگشتم
guest-aim = روی یک نقطه بزنید تا حرکت را ببینید. دوباره بزنید تا بروید.
guest-pick-place = روی یک جای شروع بزنید، و دوباره بزنید تا مال شما شود.
guest-launch = روی جایی که موشک می‌رود بزنید، و دوباره بزنید تا شلیک شود.
guest-spray = دو بار روی قطره بزنید تا روغن بپاشید.
ghosts-title = مسابقهٔ شبح‌ها
ghosts-winners = مقام اول: { $names }
ghosts-move = حرکت { $number }
lobby-players = بازیکن‌ها
seat-host = پای صفحهٔ میزبان
seat-joined = آمده است
seat-free = هنوز نیامده
seat-replaced = رایانه می‌راند
seat-removed = بیرون رفته
join-not-a-link = این پیوندِ یک بازی نیست. آن را همان‌طور بنویسید که روی صفحهٔ میزبان هست.
join-needs-browser = پیوندی که با https شروع می‌شود در مرورگر باز می‌شود.
join-unreachable = میزبان جواب نمی‌دهد. پیوند را نگاه کنید و ببینید هر دو رایانه در یک شبکه باشند.

## Playing together: the window

together = بازی با هم
together-invite = دعوت از دیگران
together-invite-about = در صفحهٔ اول یک مسیر انتخاب کنید. کنار هر بازیکنی که پای این صفحه نیست، «با گوشی یا رایانهٔ دیگر» یا «از راه دور، با پیام» را بزنید. مسابقهٔ شبح‌ها برای یک کلاس در بخش همهٔ گزینه‌هاست.
together-join = پیوستن به بازی در رایانهٔ دیگر
together-link = پیوندِ روی صفحهٔ میزبان
together-code = کدی که دوستتان فرستاده
together-code-about = اول همهٔ پیامش را کپی کنید. ممکن است دعوت، حرکت یا مسیر باشد.
together-paste = چسباندن کد
together-games = بازی‌های شما
together-no-games = بازی‌هایی که میزبانشان هستید یا با پیام بازی می‌کنید اینجا می‌مانند.
together-with = { $track } با { $player }
together-their-turn = نوبت اوست
together-host-again = میزبانی دوباره: { $track }
together-unreadable = بازی‌ای که خوانده نمی‌شود
together-open = باز کردن یک رونوشت، برای بازپخش، ذخیره یا چاپ
together-remove = پاک کردن
together-remove-title = این بازی پاک شود؟
together-remove-detail = بعد از آن کسی نمی‌تواند ادامه‌اش بدهد.
hint-together = Ctrl+V کد را می‌چسباند. Tab و Enter هم کار می‌کنند.
    .touch = روی یک بازی بزنید تا ادامه‌اش بدهید.
seating-device = گوشی
seating-device-about = با گوشی یا رایانهٔ دیگر
seating-by-message = پیام
seating-by-message-about = از راه دور، با پیام
setup-invite = دعوت از بقیه
setup-ghost-race = مسابقهٔ شبح‌ها برای کلاس…
setup-ghost-race-about = تا { $limit } مهمان با گوشی می‌رانند، هر کس با سرعت خودش.
turn-elsewhere = منتظر حرکت او هستیم.
share-copy = کپی به شکل کد
share-copied = کد کپی شد. آن را در پیامی بفرستید تا دوستتان در صفحهٔ اول بچسباند.
lobby-scan = این را با گوشی اسکن کنید، یا پیوند را بنویسید
lobby-code = کد QR پیوند
lobby-copy = کپی پیوند
lobby-copied = پیوند کپی شد.
lobby-other-address = امتحان نشانی دیگر
lobby-same-network = همه باید به یک وای‌فای وصل باشند. اینترنت لازم نیست. اگر رایانه پرسید، به برنامه اجازهٔ عبور از دیوار آتش بدهید.
lobby-no-network = این رایانه به هیچ شبکه‌ای وصل نیست، پس گوشی‌ها به آن نمی‌رسند. به وای‌فای یا نقطهٔ اتصال یک گوشی وصل شوید و بازی را دوباره باز کنید.
lobby-listening = برای مهمان‌ها باز است: { $link }
lobby-show = بازیکن‌ها و پیوند
lobby-options = کارهای مربوط به { $player }
lobby-skip = رد کردن این نوبت
lobby-to-computer = رایانه براند
lobby-hand-back = پس دادن ماشین
lobby-free = خالی کردن جا برای دستگاه دیگر
lobby-remove = بیرون بردن از بازی
lobby-turn-time = وقت هر نوبت
lobby-no-limit = آزاد
lobby-seconds = { $seconds } ثانیه
lobby-start-now = شروع بدون انتظار
lobby-start-about = وقتی همه بیایند مسابقه خودش شروع می‌شود. اگر زودتر شروع کنید، تا آمدنِ بقیه رایانه به جایشان می‌راند.
lobby-close = بستن بازی
lobby-close-yes = بله، ببند
lobby-close-title = بازی برای همه بسته شود؟
lobby-close-detail = به مهمان‌ها خبر داده می‌شود. بازی می‌ماند و می‌توانید با همین پیوند دوباره میزبانش شوید.
hint-lobby = برنامه فقط تا وقتی این بازی را نبسته‌اید به شبکه گوش می‌دهد.
hint-ghosts = کمترین حرکت برنده است، هر قدر هم طول بکشد. دیرآمده‌ها هنوز می‌توانند بپیوندند.
ghosts-joined = آمده‌اند: { $joined } از { $limit }
ghosts-finished = رسیده‌اند: { $finished } از { $joined }
ghosts-start-about = دیرآمده‌ها بعد از شروع هم می‌توانند بپیوندند.
join-calling = در حال تماس با میزبان…
join-leave = بیرون رفتن از بازی
join-playing-as = شما { $player } هستید
letter-copy = کپی حرکت من
letter-paste = چسباندن جواب
letter-send = حرکتتان را بفرستید و جواب را بچسبانید.
letter-send-last = حرکت آخرتان را بفرستید تا دوستتان پایان بازی را ببیند.
letter-copied = حرکتتان کپی شد. آن را در پیامی برای دوستتان بفرستید.
letter-invitation = بیا با هم مسابقه بدهیم! این پیام را کپی کن و در صفحهٔ اولِ برنامه بچسبان.
letter-move = حرکت من در مسابقه:
letter-none = در چیزی که چسباندید حرکتی نیست. همهٔ پیام دوستتان را کپی کنید.
letter-unknown-game = این حرکت مال بازی‌ای است که در این رایانه نیست.
hint-letters = Ctrl+C حرکتتان را کپی می‌کند و Ctrl+V جواب را می‌چسباند. تا آن موقع بازی در صفحهٔ اول می‌ماند.
    .touch = تا وقتی منتظرید، بازی در صفحهٔ اول می‌ماند.

## The menu bar of macOS

menu-about = دربارهٔ ریس‌ترک
menu-hide = پنهان کردن ریس‌ترک
menu-hide-others = پنهان کردن بقیه
menu-show-all = نمایش همه
menu-quit = خروج از ریس‌ترک

## Themes and scenery

tool-scenery = منظره
tool-scenery-about = چشم‌انداز، درخت، خانه و برچسب. هیچ‌کدام در مسابقه اثری ندارد.
hint-scenery = کنار جاده کلیک کنید تا چیزی بگذارید، یا آنچه هست را بکشید. Enter هم یکی اضافه می‌کند.
hint-decor = خودش را بکشید، یا دستگیره‌اش را تا بچرخد. کلیدهای جهت جابه‌جایش می‌کنند و Delete حذفش می‌کند.
scenery-theme = چشم‌انداز
scenery-decorate = تزئین کن
scenery-clear = حذف همه
scenery-by-hand = چیدن با دست
scenery-none-picked = چیزی انتخاب نشده
scenery-add = افزودن { $kind }
scenery-variant = نقاشی دیگر
scenery-previous = انتخاب تکهٔ قبلی
scenery-next = انتخاب تکهٔ بعدی
scenery-label-text = نوشتهٔ برچسب
scenery-no-room = اینجا کنار جاده برایش جا نیست.
scenery-no-verge = کنار جاده جایی برای منظره نیست. اول جاده‌ای بکشید یا برگه را بزرگ‌تر کنید.
help-look-theme = یکی از notebook، circuit، desert، snow، city، river، forest و coast
help-look-dark = تصویر SVG یا PNG را در شب بکشد
help-look-decorate = مسیر را تزئین کند. هر شماره همیشه همان منظره را می‌سازد
look-notebook = دفتر
look-circuit = آسفالت
look-desert = کویر
look-snow = برف
look-city = شهر
look-river = رودخانه
look-forest = جنگل
look-coast = ساحل
decor-tree = درخت
decor-pine = کاج
decor-palm = نخل
decor-cactus = کاکتوس
decor-bush = بوته
decor-flowers = گل
decor-reeds = نیزار
decor-rock = سنگ
decor-mountain = کوه
decor-pond = برکه
decor-field = کشتزار
decor-sheep = گوسفند
decor-camel = شتر
decor-snowman = آدم‌برفی
decor-house = خانه
decor-building = ساختمان
decor-windmill = آسیاب بادی
decor-lighthouse = فانوس دریایی
decor-boat = قایق بادبانی
decor-tent = چادر
decor-parasol = چتر آفتابی
decor-lamp = چراغ خیابان
decor-grandstand = جایگاه تماشاگران
decor-pits = تعمیرگاه
decor-tyres = دیوار لاستیکی
decor-bunting = ریسهٔ پرچم
decor-arrow = پیکان
decor-label = برچسب
decor-title = کادر عنوان
decor-notes = یادداشت‌ها
file-unknown-look = این نسخه ظاهرِ «{ $field }» را نمی‌شناسد. نگه داشته می‌شود، اما نشان داده نمی‌شود
limit-decor = مسیر نباید بیشتر از { $limit } تکه منظره داشته باشد
limit-label = برچسب نباید بیشتر از { $limit } نویسه داشته باشد

## Design

tool-select = انتخاب
tool-road = جاده
tool-wall = دیواره
tool-area = محوطه
tool-island = جزیره
tool-slick = لغزنده
tool-start = شروع
tool-finish = پایان
tool-checkpoint = دروازه
tool-token = ژتون
tool-select-about = روی هر قسمت مسیر کلیک کنید تا آن را جابه‌جا، ویرایش یا حذف کنید.
tool-road-about = خط وسط جاده را بکشید. اگر حلقه بکشید، پیست می‌شود.
tool-wall-about = هیچ ماشینی از آن رد نمی‌شود. مثل روی کاغذ، با دو حلقهٔ تودرتو پیست می‌سازید.
tool-area-about = داخل خطی را که می‌کشید آسفالت می‌کند.
tool-island-about = تکه‌ای از جاده را برمی‌دارد.
tool-slick-about = ماشینی که به آن برسد، نوبت بعد فرمانش کار نمی‌کند.
tool-start-about = ماشین‌ها از اینجا شروع می‌کنند. در پیست، خط پایان هم هست.
tool-finish-about = با خط پایان جدا، یک مسیر خطی می‌سازید. پیست آن را لازم ندارد.
tool-checkpoint-about = همهٔ ماشین‌ها باید از آن بگذرند. برای چهارراه‌ها و دوراهی‌ها خوب است.
tool-token-about = اولین ماشینی که از رویش بگذرد آن را برمی‌دارد.
tool-eraser = پاک‌کن
tool-brush = قلم‌مو
tool-test-drive = آزمایش
tool-eraser-about = تکه‌ای از جاده یا دیواره را پاک می‌کند، یا یک قسمت را یکجا برمی‌دارد.
tool-brush-about = خانه‌های کاغذ را رنگ می‌کند. برای هزارتو و شهر خوب است.
tool-test-drive-about = هر پیچی را همان لحظه امتحان کنید. مسیرتان عوض نمی‌شود.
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

## Shaping a road

tool-push = هل دادن
tool-push-about = قلم نرمی که پیچ را به داخل یا بیرون هل می‌دهد.
tool-stamp = پیچ آماده
tool-stamp-about = به جادهٔ شما وصل می‌شود و بعد می‌توانید مثل هر پیچ دیگری تغییرش دهید.
stamp-hairpin = پیچ سنجاقی
stamp-chicane = پیچ چپ و راست
stamp-s-bend = مارپیچ
stamp-fork = دوراهی
design-road-to-road = خطی که از جاده به جاده برگردد
design-replaces = جایگزین شود
design-branches = شاخه شود
design-push-size = اندازه
design-add-to-selection = افزودن به انتخاب
design-points = { $count } نقطه
design-corner = گوشهٔ تیز
design-round-bends = داخل پیچ‌ها گرد باشد
design-cut = بریدن
design-join = وصل کردن
design-delete-points = حذف نقطه‌ها
edit-no-room-for-stamp = اینجای جاده برای این پیچ خیلی کوتاه یا خمیده است. جای صاف‌تری یا سر جاده را امتحان کنید.
keys-next-point = نقطهٔ بعدی، یا افزودن آن
keys-cut-join = بریدن، وصل کردن
keys-pointer = نشانگر با صفحه‌کلید
hint-draw-more = جاده را از سرش ادامه دهید، تکه‌ای از آن را دوباره بکشید، یا جادهٔ تازه‌ای بکشید.
hint-go-on = از اینجا بکشید یا کلیک کنید تا جاده بلندتر شود. اگر به سر دیگری برسید، به هم وصل می‌شوند.
    .touch = از سر جاده بکشید تا بلندتر شود. اگر به سر دیگری برسید، به هم وصل می‌شوند.
hint-replace = از جاده شروع کنید و به آن برگردید. خط شما جای تکهٔ میانی را می‌گیرد.
hint-branch = از جاده شروع کنید و به آن برگردید. خط شما شاخهٔ تازه‌ای می‌شود.
hint-going-on = رها کنید تا جاده بلندتر شود، یا تا سر دیگری بروید تا وصل شوند. لغو با Esc.
    .touch = انگشت را بردارید تا جاده بلندتر شود، یا تا سر دیگری بروید تا وصل شوند.
hint-joining = رها کنید تا دو جاده به هم وصل شوند.
    .touch = انگشت را بردارید تا دو جاده به هم وصل شوند.
hint-closing = رها کنید تا جاده بسته و حلقه شود.
    .touch = انگشت را بردارید تا جاده بسته و حلقه شود.
hint-replacing = رها کنید تا خط شما جای تکهٔ خط‌چین را بگیرد. لغو با Esc.
    .touch = انگشت را بردارید تا خط شما جای تکهٔ خط‌چین را بگیرد.
hint-push = قلم را به طرف پیچ بکشید تا آن را هل بدهد. وسط قلم بیشتر هل می‌دهد.
hint-pushing = رها کنید تا پیچ تازه بماند. لغو با Esc.
    .touch = انگشت را بردارید تا پیچ تازه بماند. انگشت دوم لغو می‌کند.
hint-rubbing = ادامه دهید تا بیشتر پاک شود، و بعد رها کنید. لغو با Esc.
    .touch = ادامه دهید تا بیشتر پاک شود، و بعد انگشت را بردارید.
hint-stamp = روی جاده، سر آن یا جای خالی کلیک کنید. یا از جاده به هر طرف و هر اندازه که می‌خواهید بکشید.
    .touch = روی جاده، سر آن یا جای خالی ضربه بزنید. یا از جاده به هر طرف و هر اندازه که می‌خواهید بکشید.
hint-stamping = آن را به هر طرف و هر اندازه که می‌خواهید بکشید و رها کنید. لغو با Esc.
    .touch = آن را به هر طرف و هر اندازه که می‌خواهید بکشید و انگشت را بردارید.
hint-shape = شکل، نقطه، به‌علاوه، گوشه یا دستهٔ گرد را بکشید. برای انتخاب چند نقطه، بین دو نقطه کلیک کنید یا دورشان کادر بکشید.
    .touch = شکل، نقطه، به‌علاوه، گوشه یا دستهٔ گرد را بکشید. برای انتخاب چند نقطه، بین دو نقطه ضربه بزنید یا دورشان کادر بکشید.
hint-points = یکی از نقطه‌ها را بکشید تا همه جابه‌جا شوند. گوشه‌ها اندازه را عوض می‌کنند و دستهٔ گرد می‌چرخاند.
    .touch = یکی از نقطه‌ها را با انگشت بکشید تا همه جابه‌جا شوند. گوشه‌ها اندازه را عوض می‌کنند و دستهٔ گرد می‌چرخاند.
hint-key-pointer = کلیدهای جهت نشانگر را می‌برند. کلیک با Enter، نگه داشتن برای کشیدن با Space، کنار گذاشتن با K.
hint-key-pointer-down = با کلیدهای جهت بکشید. رها کردن با Space یا Enter، لغو با Esc.

## The track in Design

design-track = این مسیر
design-name = نام مسیر
design-author = طراح
design-sheet-width = خانه‌های افقی
design-sheet-height = خانه‌های عمودی
design-width = پهنا
design-smooth = پیچ‌های نرم
design-closed = حلقهٔ بسته
design-places = جاهای شروع
design-any-order = دروازه‌ها به هر ترتیبی
design-amount = مبلغ (هزار تومان)
design-token-gives = { $gain } می‌دهد.
design-flip = جهت برعکس
design-delete = حذف
design-several = { $count } مورد انتخاب شده
design-begin = روی برگه یک حلقهٔ بزرگ بکشید. خودش جاده می‌شود و خط شروع هم دارد.
design-second-loop = حالا حلقهٔ دوم را داخل یا دور حلقهٔ اول بکشید. بین آن دو جاده می‌شود.
design-cut-off = یک تکه از جاده بیرون برگه است. پاک نمی‌شود، ولی ماشین‌ها نمی‌توانند رویش بروند.
design-ready-circuit = این پیست آمادهٔ مسابقه است.
design-ready-sprint = این مسیر خطی آمادهٔ مسابقه است.
design-race = برویم مسابقه
edit-off-road = اینجا جاده نیست. بین دیواره‌ها کلیک کنید.
edit-no-route = ژتون‌ها را در راه خط پایان می‌چینیم، ولی هنوز راهی به آنجا نیست.
edit-no-place-for-finish = جایی برای خط پایان پیدا نشد. با ابزار «پایان» روی جاده کلیک کنید.
design-notes = یادداشت
design-show-par = نمایش سریع‌ترین راه
design-sheet = برگه و چسبیدن نقطه‌ها
design-fill-paper = یک صفحه با خانه‌های ۵ میلی‌متری
design-sideways = افقی
design-snap = چسبیدن نقطه‌ها به
design-width-here = پهنا در اینجا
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
tracing-unreadable = نمی‌شود تصویر را نشان داد: { $cause }

## Helping an import

helping-road = انتخاب جاده
helping-crop = برش
helping-pen = بستن شکاف
helping-rubber = پاک کردن
helping-start = جای شروع
helping-turn = چرخاندن
helping-road-hint = قسمت آبی جاده‌ای است که پیدا شد. اگر اشتباه است، روی قسمت درست کلیک کنید.
helping-crop-hint = دور مسیر یک کادر بکشید. بعد می‌توانید گوشه‌هایش را جابه‌جا کنید.
helping-pen-hint = روی شکاف، از یک سرِ خط تا سرِ دیگر بکشید.
helping-rubber-hint = روی چیزهای اضافه بکشید. با بزرگ‌نمایی، پاک‌کن ریزتر می‌شود.
helping-start-hint = روی جاده، جایی که مسابقه باید شروع شود کلیک کنید.
helping-keys-point = یا با کلیدهای جهت نشانه بگیرید و کلید فاصله را بزنید.
helping-keys-stroke = یا با کلیدهای جهت بکشید و در آغاز و پایان کلید فاصله را بزنید.
helping-rescue = می‌توانید کمک کنید: دور مسیر را برش بزنید، شکاف‌هایش را ببندید یا روی جاده کلیک کنید.
import-nothing-there = از جایی که انتخاب شد هیچ خطی نمی‌گذرد
import-grid-stays = نقشهٔ نقطه‌به‌نقطه را نمی‌شود چرخاند و جای شروعش عوض نمی‌شود
straighten = صاف کردن
straighten-left = کمی چرخش به چپ
straighten-right = کمی چرخش به راست

## Tracing

tracing-title = رسم از روی «{ $name }»
tracing-accept = همین مسیر خوب است
tracing-replace = جایگزین مسیر من شود
tracing-adjust = جابه‌جا کردن تصویر
tracing-adjusted = بازگشت به رسم
tracing-adjust-hint = تصویر را بکشید یا با کلیدهای جهت جابه‌جا کنید. دستگیره‌ها برای اندازه و چرخش‌اند. بازگشت به رسم با Esc.
files-pictures = تصویرها

## Race

setup-players = بازیکن‌ها، به ترتیب نوبت
setup-name = نام بازیکن { $number }
setup-colour = رنگ بازیکن { $number }
setup-team = تیم بازیکن { $number }
setup-team-hint = تیم (اختیاری)
setup-cars = ماشین‌ها
setup-earlier = نوبت { $player } زودتر شود
setup-later = نوبت { $player } دیرتر شود
setup-remove = برداشتن { $name }
setup-add-player = بازیکن تازه
setup-new-river = ساختن رودخانهٔ تازه…
setup-teams = مسابقهٔ تیمی و چند ماشین
setup-rules = قوانین
setup-own-mix = قوانین را خودتان چیده‌اید.
handicap-of = آوانس بازیکن { $number }
handicap-about = وسیلهٔ اضافه برای بازیکن کوچک‌تر یا تازه‌کار.
handicap-level = { $level ->
    [0] هیچ
   *[other] { $level }
}
handicap-suggested = پیشنهاد ما از روی مسابقه‌های اخیر: { $level }
handicap-offer = { $level ->
    [0] پیشنهاد: { $player } بدون آوانس
   *[other] پیشنهاد: آوانس { $level } برای { $player }
}
handicap-extra-armour = زره اضافه
handicap-extra-brakes = ترمز قوی اضافه
handicap-extra-turbos = توربوی اضافه
setup-fair-play = بازی عادلانه
setup-fair-play-about = اول بودن در نوبت برتری نیست، و در هر مسابقه نفر دیگری شروع می‌کند.
setup-fair-play-rules = بازی عادلانه همیشه فتوفینیش و آتش‌بس دارد. اگر عدد دیگری نگذارید، آتش‌بس سه دست است.
setup-options = همهٔ گزینه‌ها
setup-start = شروع مسابقه
setup-start-championship = شروع جام قهرمانی
setup-few-passengers = { $boats ->
    [0] «{ $track }» حتی برای یک قایق هم مسافر کافی ندارد. مسیر «رود قایق‌ها» را امتحان کنید.
    [1] «{ $track }» فقط برای یک قایق مسافر دارد.
   *[other] «{ $track }» فقط برای { $boats } قایق مسافر دارد.
}

option-laps = تعداد دور
option-shuffle = قرعه‌کشی ترتیب نوبت
option-pick-places = انتخاب نوبتی جای شروع
option-eight = فرمان هشت‌جهته
option-slicks = سطح‌های لغزنده
option-tokens = ژتون‌ها
option-photo-finish = فتوفینیش
option-truce = آتش‌بس: دست‌های بدون سلاح
option-repairs = نوبت‌های تعمیر (صفر یعنی حذف)
option-riverboat = قایق‌رانی: زغال‌سنگ و مسافر
option-garage = ساختن ماشین در گاراژ
option-budget = پول هر بازیکن (هزار تومان)
option-weapons = گاراژ سلاح هم دارد
option-unlimited-armour = زره نامحدود
option-armour = زره
option-brakes = ترمز قوی
option-turbos = توربو

championship-title = تبدیل به جام قهرمانی
championship-about = چند مسیر اضافه کنید تا پشت سر هم مسابقه بدهید. هر بار، ماشین اول ۳ امتیاز می‌گیرد، دومی ۲ و سومی ۱ امتیاز.
championship-entry = { $number }. { $track }
championship-from-file = از فایل…
championship-no-garage = با گاراژ، پس‌انداز و جایزه هم دارید.
championship-save = بقیهٔ پول برای مسابقهٔ بعد بماند
championship-prize = جایزهٔ مقام { $place } (هزار تومان)
championship-behind = پول به عقب‌مانده‌ها برسد
championship-help = { $place ->
    [1] برای نفر آخر جدول (هزار تومان)
    [2] برای یکی مانده به آخر (هزار تومان)
   *[other] برای نفر { $place } از آخر (هزار تومان)
}
championship-race = جام قهرمانی، مسابقهٔ { $number } از { $count }

turn-placing = { $car }، جای شروعتان را انتخاب کنید
turn-shopping = { $player } در گاراژ است
turn-shopping-remark = مسیر را ببینید و ماشینتان را برای آن بسازید.
turn-racing = نوبت { $car }
turn-first = روی یک نقطه کنار ماشینتان کلیک کنید تا راه بیفتید.
    .touch = روی یک نقطه کنار ماشینتان بزنید، و دوباره بزنید تا راه بیفتید.
turn-sliding = دارید لیز می‌خورید و باید حرکت قبلی را تکرار کنید.
turn-missile = اول موشکتان حرکت می‌کند. کجا برود؟
turn-launch = موشک کجا برود؟ لغو با Esc.
turn-oil = برای پاشیدن، روی قطره کلیک کنید. لغو با Esc.
    .touch = برای پاشیدن، روی قطره بزنید.
turn-no-coal = زغال‌سنگ ندارید: فقط آهسته می‌توانید بپیچید. به یک انبار بروید.
turn-passengers = { $missing ->
    [1] قبل از اسکله یک مسافر دیگر سوار کنید.
   *[other] قبل از اسکله { $missing } مسافر سوار کنید.
}
turn-checkpoint = به طرف دروازهٔ { $number } بروید.
turn-truce = آتش‌بس: تا پایان دست { $round } سلاح ممنوع است.
watch-times = { $times } برابر
watch-speed = سرعت بازی رایانه
watch-skip = برو به نتیجه
turn-fire = موشک
turn-spray = روغن

confirm-spend = { $item } مصرف شود؟ { $left } تا دارید.
confirm-spend-yes = مصرف کن
confirm-out = با این حرکت { $car } از مسابقه حذف می‌شود.
confirm-out-yes = باز هم برو
confirm-no = انتخاب دوباره

race-lining-up = چیدن ماشین‌ها
race-round = دست { $round }
race-place-target = جای شروع { $number }
race-retire = کناره‌گیری
race-retire-title = { $car } کنار بکشد؟
race-retire-detail = این ماشین از مسابقه بیرون می‌رود و بقیه ادامه می‌دهند.
race-retire-yes = بله، کنار بکشد
race-end = پایان مسابقه
race-end-title = مسابقه همین حالا تمام شود؟
race-end-detail = همهٔ ماشین‌هایی که هنوز در راه‌اند کنار می‌کشند. هر کس به خط پایان رسیده، مقامش را نگه می‌دارد.
race-end-yes = بله، تمام شود
race-replay = بازپخش
race-new = مسابقهٔ تازه
race-track-changed = بعد از شروع این مسابقه، مسیر عوض شده است. برای مسیر جدید، «مسابقهٔ تازه» را بزنید.

card-team = تیم { $team }
card-lap = دور { $lap } از { $laps }
card-checkpoints = دروازه‌ها: { $passed } از { $count }
card-money = پول: { $money } هزار تومان
card-no-armour = بدون زره
card-gap = { $moves ->
    [0] پیشتاز
   *[other] { $moves } حرکت عقب‌تر
}
handicap = آوانس

garage-money = { $money ->
    [0] پولی نمانده
   *[other] { $money } هزار تومان مانده
}
garage-suggest = پیشنهاد خرید
garage-shelf = { $price } هزار تومان. { $about }
garage-armour = یک آسیب را تحمل می‌کند.
garage-brake = یک بار، سرعت را دو تا کم می‌کند.
garage-turbo = یک بار، سرعت را دو تا زیاد می‌کند.
garage-oil = یک بار، پشت سرتان را لغزنده می‌کند.
garage-gun = به حریف پشت سرتان شلیک می‌کند.
garage-missile = فرمانش دست شماست. ۳ آسیب می‌زند.
garage-booster = یک بار، سرعت را سه تا زیاد می‌کند.
garage-no-armour = { $car } زره ندارد و با اولین ضربه حذف می‌شود.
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
results-savings = { $money ->
    [0] { $player } پس‌اندازی ندارد.
   *[other] پس‌انداز { $player } شد { $money } هزار تومان.
}
results-rematch = مسابقهٔ دوباره
results-next = مسابقهٔ بعدی
results-gained = +{ $points }
results-photo-finish = فتوفینیش! در یک دست، ماشینی جلوتر است که با سهم کمتری از حرکت آخرش به خط رسیده.
certificate = لوح افتخار
certificate-for = تقدیم به
certificate-winner = برای پیروزی در مسابقه
certificate-champion = برای قهرمانی در جام
certificate-place = برای مقام { $place } مسابقه
certificate-championship-place = برای مقام { $place } جام قهرمانی
certificate-took-part = برای حضور شجاعانه در مسابقه
certificate-alone = برای رسیدن به خط پایان با { $moves } حرکت
certificate-date = تاریخ
certificate-signed = داور مسابقه

replay-first = به اول
replay-back = یک گام عقب
replay-play = پخش
replay-pause = مکث
replay-forward = یک گام جلو
replay-last = به آخر
replay-position = لحظهٔ مسابقه
replay-race-on = ادامهٔ مسابقه از اینجا
replay-race-on-title = مسابقه را از اینجا ادامه می‌دهید؟
replay-race-on-detail = همهٔ حرکت‌های بعدی پاک می‌شوند، و مقام‌هایی هم که با آن‌ها گرفته‌اید.
replay-race-on-yes = بله، ادامه می‌دهیم
replay-close = بستن بازپخش

## Computer drivers: levels and characters

driver-level = سطح { $level }
setup-more-drivers = سطح‌ها و اخلاق‌ها
setup-level = سطح، از آسان به سخت
setup-character = اخلاق
character-all-round = همه‌فن‌حریف
character-all-round-about = هر کاری که برای بردن لازم باشد می‌کند.
character-careful = محتاط
character-careful-about = زره می‌خرد، زود ترمز می‌کند و فاصله می‌گیرد.
character-bold = نترس
character-bold-about = سرعت می‌خرد، دیر ترمز می‌کند و خطر می‌کند.
character-collector = ژتون‌جمع‌کن
character-collector-about = برای هر ژتون راهش را کج می‌کند.
character-fighter = جنگجو
character-fighter-about = سلاح می‌خرد و راهتان را می‌بندد.

## The coach

setup-time-trial = رکوردگیری: تنها، با کمترین حرکت
setup-driver = راننده
setup-who-drives = رانندهٔ بازیکن { $number }
setup-no-passengers = «{ $track }» مسافر کافی ندارد. هر قایق دو مسافر می‌خواهد. یک رودخانه انتخاب کنید، یا قانون‌ها را عوض کنید.
driver-human-about = خودم رانندگی می‌کنم
driver-novice-about = رایانهٔ تازه‌کار: آسان
driver-club-about = رایانهٔ باتجربه: متوسط
driver-expert-about = رایانهٔ حرفه‌ای: بی‌نقص
design-par = { $ready } بهترین نتیجهٔ ممکن { $moves } حرکت است.
design-still-checking = هنوز داریم مسیر را بررسی می‌کنیم…
design-scattering = داریم ژتون‌ها را می‌چینیم…

coach = مربی
coach-hint = راهنمایی
coach-braking = نمایش جای ایستادن با ترمز
coach-warnings = هشدار برای برخورد حتمی با دیواره
coach-hints = راهنمایی آزاد باشد
coach-ghost = ماشین شبح
coach-ghost-off = بدون شبح
coach-ghost-par = بهترین
coach-ghost-best = رکورد من
turn-computer = رایانه دارد رانندگی می‌کند.
turn-hint = راهنمایی: { $way }، تا ستارهٔ سبز.
turn-hint-stop = راهنمایی: روی ستارهٔ سبز بایستید.
turn-hint-crash = راهنمایی: دیگر نمی‌شود جلوی برخورد را گرفت. کمترین آسیب: { $way }، تا ستارهٔ سبز.
turn-no-hint = از اینجا راهی به خط پایان نیست.
turn-hint-thinking = مربی دارد فکر می‌کند…
reach-computer = کمی صبر کنید: نوبت رایانه است.
reach-shopping = اول خرید را تمام کنید. بعد مسابقه شروع می‌شود.
reach-place-taken = این جا را کس دیگری گرفته است. یکی دیگر را انتخاب کنید.
reach-not-a-place = اینجا جای شروع نیست. یکی از نقطه‌ها را انتخاب کنید.
reach-oil = روغن فقط پشت ماشینتان می‌ریزد. روی قطره کلیک کنید، یا Esc را بزنید.
    .touch = روغن فقط پشت ماشینتان می‌ریزد. روی قطره بزنید.
reach-missile = موشک نمی‌تواند این‌قدر بپیچد. یکی از نقطه‌هایش را انتخاب کنید.
reach-no-coal = این‌طور پیچیدن زغال‌سنگ می‌خواهد و شما ندارید.
reach-none-left = این حرکت { $item } می‌خواهد و شما ندارید.
reach-diagonal = در این مسابقه تغییرِ ضربدری نداریم. نقطهٔ وسط را انتخاب کنید، یا یکی از چهار نقطهٔ کنارش را.
reach-at-rest = ایستاده‌اید، پس فقط یک خانه می‌توانید بروید. یکی از نقطه‌ها را انتخاب کنید.
reach-too-far = خیلی دور است. حرکت قبلی تکرار می‌شود، یک خانه کمتر یا بیشتر. یکی از نقطه‌ها را انتخاب کنید.
hint-computer = نوبت رایانه است. با دکمهٔ «برگشت» به حرکت آخر خودتان برمی‌گردید.
hint-doomed = { $forecast } زیادی تند است: بعدش حتماً به دیواره می‌خورید.
hint-review = با کلیک یا کلیدهای جهت یک حرکت را انتخاب کنید و روی برگه ببینید. خط سیاه سریع‌ترین راه است.
    .touch = روی یک حرکت بزنید و آن را روی برگه ببینید. خط سیاه سریع‌ترین راه است.

trial-par = بهترین ممکن: { $moves } حرکت
trial-best = رکورد شما: { $moves } حرکت
trial-over = { $moves ->
    [0] به بهترین نتیجهٔ ممکن رسیدید. بی‌نقص بود!
    [1] فقط یک حرکت با بهترین نتیجهٔ ممکن فاصله دارید.
   *[other] { $moves } حرکت با بهترین نتیجهٔ ممکن فاصله دارید.
}
trial-under = با کمک وسیله‌هایتان، { $moves } حرکت هم از «بهترین ممکن» جلو زدید!
trial-record = رکورد خودتان را شکستید!

review-title = بررسی: { $car }
review-summary = با { $moves } حرکت رسیدید. از همین جای شروع با { $ideal } حرکت هم می‌شد.
review-summary-ideal = با { $moves } حرکت رسیدید. از این جای شروع، بدون وسیله بهتر از این نمی‌شد.
review-summary-boosted = با { $moves } حرکت رسیدید. بدون وسیله { $ideal } حرکت لازم است.
review-summary-unfinished = این ماشین به خط پایان نرسید. از جای شروعش با { $ideal } حرکت می‌شد رسید.
review-chart = سرعت در هر حرکت. خط سیاه بهترین حالت است.
review-no-line = از این جای شروع راهی به خط پایان پیدا نشد.
review-flawless = هیچ حرکتی شما را عقب نینداخت.
review-lost = حرکت { $number } شما را { $turns } نوبت عقب انداخت
review-fatal = با حرکت { $number } مسابقه را باختید
review-better = بهتر بود: { $way }.
review-blocked = حرکت بهتر «{ $way }» بود، ولی یک ماشین راه را بسته بود.
review-close = بستن بررسی
review-working = در حال بررسی مسابقه: { $percent }٪
review-sum = فقط با فرمان دادن { $ideal } حرکت لازم است. { $lost } نوبت عقب افتادید و { $gained } نوبت جلو افتادید؛ شد { $moves } حرکت.
review-chart-part = سرعت در { $moves } حرکت اول. خط سیاه بهترین حالت است.
review-earlier = حرکت‌های قبلی
review-later = حرکت‌های بعدی
review-gained = حرکت { $number } شما را { $turns } نوبت جلو انداخت
review-lost-before = قبل از حرکت { $number } شما { $turns } نوبت عقب افتادید
review-gained-before = قبل از حرکت { $number } شما { $turns } نوبت جلو افتادید
review-fatal-before = قبل از حرکت { $number } مسابقه از دست رفت
review-boost = با کمک { $item }.
review-lucky-accident = شانس آوردید! تصادف زودتر از ترمز نگهتان داشت.
review-lucky-ramming = شانس آوردید! ماشینی به شما زد و زودتر از ترمز نگهتان داشت.
review-rammed = ماشینی به شما زد و نگهتان داشت.
review-oil = سر راهتان روغن ریخته شد.
review-passenger-taken = قایق دیگری زودتر مسافر را سوار کرد.
review-quicker-way = راه شما از راه رایانه هم سریع‌تر بود.

## Print

print-what = چه چیزی چاپ شود
print-track = مسیر
print-race = این مسابقه
print-graph-paper = کاغذ شطرنجی
print-paper = کاغذ
print-squares = اندازهٔ خانه‌ها
print-millimetres = { $size } میلی‌متر
print-fit = جا دادن در یک صفحه
print-other-size = اندازهٔ دیگری برای خانه‌ها
print-other-size-hint = یا بنویسید: 6mm یا 0.25in
print-summary = { $pages } صفحه با { $squares }
print-advice = با «اندازهٔ واقعی» چاپ کنید تا اندازهٔ خانه‌ها درست دربیاید.
print-now = چاپ…
print-export = خروجی PDF…
print-open = باز کردن PDF
print-sent = صفحه‌ها در برنامهٔ PDF شما باز می‌شوند. همان‌جا با «اندازهٔ واقعی» چاپشان کنید. اگر چیزی باز نشد، اینجا هستند: { $file }
print-no-viewer = برنامه‌ای برای نمایش PDF پیدا نشد. فایل اینجاست: { $file }.
print-page = صفحهٔ { $number }
print-handouts = صفحه‌های کمکی
print-look = جوهر، خط‌ها و حاشیه
print-rules = قوانین و ماشین‌ها
print-booklet = مسیرهای بیشتر، برای دفترچه
print-black-and-white = سیاه‌وسفید، با جوهر کمتر
print-dark-grid = خط‌های تیره‌تر، برای فتوکپی
print-heavy-fifths = هر پنج خط، یکی پررنگ‌تر
print-coordinates = مختصات در لبه‌ها
print-par = نمایش بهترین ممکن
print-cover = جلد با نقشهٔ برگه‌ها
print-two-copies = دو نسخه در یک صفحه
print-margin = حاشیهٔ هر صفحه
print-margin-millimetres = حاشیه، میلی‌متر
print-cancelled = ساختن PDF لغو شد.
print-progress = در حال چیدن صفحه‌ها… { $percent }٪

## Players, medals and records

players = بازیکن‌ها
players-guest = مهمان
players-guest-about = اسمتان را اینجا بنویسید. هرچه تا حالا برده‌اید برایتان می‌ماند.
players-name = اسم شما
players-new-name = اسم بازیکن تازه
players-name-taken = بازیکنی به اسم { $name } از قبل هست.
players-remove = حذف این بازیکن
players-remove-title = { $player } حذف شود؟
players-remove-detail = مدال‌ها، رکوردها، جام‌ها و معماهایش هم پاک می‌شود. این کار برگشت ندارد.
players-remove-yes = بله، حذف شود
players-medals = مدال‌ها
players-medals-about = هر مسیری را نزدیک به «بهترین ممکن» تمام کنید مدال می‌گیرید؛ به شرطی که برگشت، راهنمایی، شبحِ بهترین یا ترمز و توربوی اولیه در کار نباشد.
players-puzzles = معماهای تمام‌شده: { $done }. درست در بار اول: { $at_once }.
players-days = مسیرهای روزی که تمام کرده‌اید: { $days }
players-races = مسابقه‌های اخیر
players-bests = رکوردهای تک‌نفره
players-none-yet = هنوز چیزی نیست.
hint-players = انتخاب کنید چه کسی بازی می‌کند. اسمی که پیش از مسابقه بنویسید خودش به اینجا اضافه می‌شود.
setup-known-players = انتخاب بازیکن { $number } از میان اسم‌ها
history-unfinished = { $track }، ناتمام
history-alone = { $track } با { $moves } حرکت
history-placed = { $track }، { $place } از { $cars } ماشین، با { $moves } حرکت
medal-gold = مدال طلا
medal-silver = مدال نقره
medal-bronze = مدال برنز
medal-target = { $medal }: حداکثر { $moves } حرکت، بدون کمک
medal-count = { $medal }: { $count }
medal-won = { $medal } گرفتید! روی کارت این مسیر می‌ماند.
medal-won-by = { $medal } برای { $player }!
aid-none = بدون کمک
aid-undo = با برگشت
aid-hint = با راهنمایی
aid-par-ghost = با شبحِ بهترین
aid-unknown = کمک نامعلوم
trial-best-aided = رکورد شما: { $moves } حرکت ({ $aids })
trial-aided = این بار مدال ندارد: { $aids }.
trial-from-file = مسابقه‌ای که از نیمه باز شده باشد مدال ندارد.
trial-ahead = { $moves } حرکت جلوتر از رکوردتان
trial-behind = { $moves } حرکت عقب‌تر از رکوردتان
trial-level = پابه‌پای رکوردتان
hosted-give-up = از این مسابقه دست می‌کشید؟
hosted-give-up-detail = این مسابقه حساب نمی‌شود. هرچه قبلاً برده‌اید می‌ماند.
hosted-give-up-yes = بله، دست می‌کشم
home-open = باز کردن فایل یا عکس…
home-open-about = مسیر یا مسابقهٔ ذخیره‌شده، نقشه، یا عکس مسیری که روی کاغذ کشیده‌اید
home-who = چه کسی بازی می‌کند؟
home-last-race = مسابقهٔ قبلی: { $result }
home-saved-series = مسابقهٔ { $number } از { $count }
home-saved-over = تمام‌شده
home-saved-points = { $name } ({ $points })
home-career-new = { $races } مسابقه، از تازه‌کار تا قهرمان
home-puzzles-new = تنها حرکت درست را پیدا کنید
home-puzzles-done = { $count } معما تمام شد
home-puzzles-own = { $count } اشتباه خودتان
home-daily-new = هر روز مسیری تازه، برای همه یکسان
home-daily-done = امروز: { $moves } حرکت

## The career

career = راه قهرمانی
career-of = راه قهرمانی: { $player }
career-complete = قهرمان شدید! همهٔ جام‌ها مال شماست
career-progress = { $passed } از { $races } مسابقه
career-money = { $money } هزار تومان برای ساختن ماشین
career-leave = جام‌ها
career-race-title = { $cup }، مسابقهٔ { $number }
career-start = شروع: { $track }
career-not-raced = هنوز تمامش نکرده‌اید
career-best-place = بهترین مقام شما: { $place }
career-rival = { $name } ({ $level })
career-rivals = رقیب‌ها: { $rivals }
career-prizes = جایزه‌ها { $first }، { $second } و { $third } هزار تومان است، برای بهترین مقامتان در هر مسابقه. با خرید از گاراژ تمام نمی‌شود.
career-trophies = در هر مسابقه جزو سه نفر اول باشید تا جام را ببرید و جام بعدی باز شود. سه برد یعنی جام طلا.
career-locked = اول جام‌های قبلی را ببرید. مسیرهای این جام همین حالا هم در صفحهٔ اول هست.
career-trophy-gold = جام طلا
career-trophy-silver = جام نقره
career-trophy-bronze = جام برنز
career-cup-opened = جام تازه‌ای باز شد: { $cup }!
career-won-cup = { $cup } را بردید، با { $money } هزار تومان جایزه!
career-won-prize = { $money } هزار تومان جایزه بردید!
career-best-stands = بهترین مقامتان سر جایش است.
career-needs-podium = برای ادامه باید جزو سه نفر اول باشید.
career-try-again = یک بار دیگر
career-go-on = دیدن جام‌ها
hint-career = روی یک مسابقه کلیک کنید یا Enter را بزنید. هر مسابقه را می‌شود برای مقام بهتر تکرار کرد.
    .touch = روی یک مسابقه بزنید. هر مسابقه را می‌شود برای مقام بهتر تکرار کرد.
cup-rookie = جام تازه‌کارها
cup-rookie-idea = قبل از پیچ ترمز کنید، نه وسط آن. سرعتتان هر نوبت فقط یک خانه عوض می‌شود، پس جلو را نگاه کنید.
cup-rally = جام رالی
cup-rally-idea = تازه: مسیرهای خطی با پیچ تند. باز وارد پیچ شوید، از لبهٔ داخلی بگذرید و با تمام سرعت از خط پایان رد شوید.
cup-garage = جام گاراژ
cup-garage-idea = تازه: گاراژ. با جایزه‌هایتان زره، ترمز قوی و توربو بخرید. برای هر مسابقه می‌توانید ماشین را از نو بسازید.
cup-treasure = جام گنج
cup-treasure-idea = تازه: ژتون‌ها. اگر به دور شدن راه می‌ارزد، زودتر از رقیب از رویشان رد شوید.
cup-river = جام رودخانه
cup-river-idea = تازه: قایق‌رانی. دو مسافر را به اسکله برسانید. پیچیدن با سرعت زغال‌سنگ می‌سوزاند، و ماشینتان در گاراژ می‌ماند.
cup-ice = جام یخ
cup-ice-idea = تازه: یخ. ماشینی که به یخ بخورد حرکتش را تکرار می‌کند، پس قبل از رسیدن خوب نشانه بگیرید.
cup-explorer = جام کاوشگر
cup-explorer-idea = تازه: دروازه‌ها. پیش از پایان از همه‌شان بگذرید، و سر چندراهی‌ها خودتان راه را پیدا کنید.
cup-agent = جام مأمور مخفی
cup-agent-idea = تازه: همهٔ گاراژ. روغن، مسلسل، موشک و راکت هم فروشی است، و رقیب‌ها هم این را می‌دانند.
rival-tortoise = لاک‌پشت
rival-duck = اردک
rival-snail = حلزون
rival-hedgehog = جوجه‌تیغی
rival-goat = بز کوهی
rival-magpie = زاغی
rival-otter = سمور
rival-fox = روباه
rival-falcon = شاهین
rival-cheetah = یوزپلنگ

## Puzzles and the daily track

puzzles = معماها
puzzle-name = معمای { $number }
puzzle-making = در حال ساختن معما…
puzzle-none = این معما ساخته نشد.
puzzle-answer = { $grade }. { $way } بروید تا با { $moves } حرکت برسید.
puzzle-numbered-tab = معماهای شماره‌دار
puzzle-own-tab = از مسابقه‌های خودم ({ $count })
puzzle-to-go = { $moves } حرکت تا خط پایان
puzzle-task = این ماشین تا اینجا بی‌نقص آمده است. فقط با یک حرکت به بهترین نتیجه می‌رسد. کدام؟
puzzle-own-task = در یکی از مسابقه‌هایتان اینجا عقب افتادید. حرکتی پیدا کنید که وقت هدر ندهد.
puzzle-wrong = { $verdict } یکی دیگر را امتحان کنید.
puzzle-right = همین است!
puzzle-right-at-once = آفرین، همان بار اول!
puzzle-shown = جواب، همان ستارهٔ سبز است.
puzzle-why-hold = سرعت و جهت همین حالا درست است: چیزی را عوض نکنید تا با { $moves } حرکت برسید.
puzzle-why-brake = اگر همین حالا ترمز کنید، برای ادامهٔ راه آماده‌اید و با { $moves } حرکت می‌رسید.
puzzle-why-faster = برای تندتر رفتن جا هست، و فقط این‌طور با { $moves } حرکت می‌رسید.
puzzle-why-steer = اگر همین حالا فرمان بدهید، در خط درست می‌افتید و با { $moves } حرکت می‌رسید.
puzzle-drive-right = { $way }: وقتی هدر نمی‌رود.
puzzle-drive-slower = { $way }: { $moves } حرکت دیرتر می‌رسید.
puzzle-drive-doomed = { $way }: فعلاً امن است، ولی بعدش حتماً تصادف می‌کنید.
puzzle-drive-crashes = { $way }: به دیوار می‌خورید.
puzzle-no-equipment = معما را بدون ترمز قوی و توربو حل کنید.
puzzle-show = نشان دادن جواب
puzzle-next = معمای بعدی
puzzle-previous = معمای قبلی
puzzle-standing-still = ایستادن
hint-puzzle-solved = خطِ حلقه‌دار سریع‌ترین راه تا پایان است. با N به معمای بعدی بروید.
    .touch = خطِ حلقه‌دار سریع‌ترین راه تا پایان است.
daily = مسیر روز
daily-name = مسیر روز { $number }
daily-making = در حال کشیدن مسیر امروز…
daily-summary = { $moves } حرکت (بهترین ممکن: { $par })، { $remark }
daily-share-title = ریس‌ترک: { $track }
daily-copy = کپی نتیجه
daily-copied = کپی شد. آن را در پیامی برای دوستانتان بفرستید.
daily-streak = { $days } روز پشت سر هم

## The lessons

lesson-basics = آموزش رانندگی
lesson-extras = تمرین‌های بیشتر
lesson-next = درس بعدی
lesson-skip = رد کردن درس
lesson-leave = خروج از درس‌ها
lesson-race = مسابقه با رایانه
lesson-all-done = برای مسابقه همین‌ها کافی است. بقیهٔ درس‌ها بماند برای بعد.
hint-lesson-over = ادامه با Enter. با دکمهٔ «برگشت» حرکت آخر را پس بگیرید، یا با R درس را از اول شروع کنید.
    .touch = با دکمهٔ «برگشت» حرکت آخر را پس بگیرید.
hint-confirm-spend = با Enter مصرف می‌شود. با Esc دوباره انتخاب کنید.
    .touch = مصرفش کنید، یا بیرون از پرسش بزنید تا دوباره انتخاب کنید.
hint-confirm-out = با Enter یا Esc دوباره انتخاب کنید. با Y باز هم می‌روید.
    .touch = بیرون از پرسش بزنید تا دوباره انتخاب کنید.
lesson-momentum = حفظ سرعت
lesson-momentum-task = ماشین شما حرکت قبلی‌اش را تکرار می‌کند. هر نوبت می‌توانید این حرکت را یک خانه عوض کنید. تا خط شطرنجی بروید.
lesson-steering = فرمان دادن
lesson-steering-task = فرمان دادن یعنی حرکتتان را یک خانه بالا یا پایین ببرید. از کنار هر دو جزیره رد شوید و به آن‌ها نخورید.
lesson-braking = ترمز قبل از پیچ
lesson-braking-task = ماشین یک‌دفعه نمی‌ایستد: هر نوبت فقط یکی از سرعتش کم می‌شود. زود ترمز کنید و بدون برخورد از پیچ بگذرید.
lesson-crashes = برخورد و آسیب
lesson-crashes-task = عمداً و آرام به یک دیواره بزنید. بعد تا خط پایان بروید.
lesson-boosts = ترمز و توربو
lesson-boosts-task = این‌ها حرکتتان را دو خانه عوض می‌کنند. یک توربو و یک ترمز قوی بزنید و بعد تا خط پایان بروید.
lesson-slicks = سطح لغزنده
lesson-slicks-task = روی یخ هاشورخورده نه فرمان کار می‌کند و نه ترمز. قبل از یخ، راه باز را نشانه بگیرید.
lesson-tokens = ژتون‌ها
lesson-tokens-task = برای برداشتن ژتون، درست از رویش رد شوید یا حرکتتان را روی آن تمام کنید. هر دو را بردارید و تا خط پایان بروید.
lesson-weapons = سلاح‌ها
lesson-weapons-task = موشک مثل یک ماشین خیلی تند فرمان می‌گیرد. یکی را درست روی ماشین آبی بنشانید.
lesson-begin = روی نقطهٔ سمت راست ماشینتان کلیک کنید، یا کلید جهت راست و بعد Enter را بزنید.
    .touch = روی نقطهٔ سمت راست ماشینتان بزنید، و دوباره بزنید تا به آنجا بروید.
lesson-wrong-way = این‌طور از خط پایان دور می‌شوید. نقطه‌های سمت راست را انتخاب کنید تا بایستید و برگردید.
lesson-begin-weapons = دکمهٔ «موشک» بالای برگه یا کلید M را بزنید و انتخاب کنید کجا برود.
    .touch = دکمهٔ «موشک» بالای برگه را بزنید و انتخاب کنید کجا برود.
lesson-faster = سرعتتان { $speed } شد! نقطهٔ وسط همین حرکت را تکرار می‌کند. بقیهٔ نقطه‌ها آن را یک خانه عوض می‌کنند.
lesson-steady = سرعتتان هنوز { $speed } است. ماشین خودبه‌خود سرعتش را نگه می‌دارد.
lesson-slower = ترمز کردید و سرعتتان { $speed } شد.
lesson-stopped = ایستاده‌اید. یک نقطه را انتخاب کنید تا راه بیفتید.
lesson-drifting = حالا { $way } می‌روید. تا فرمان را برنگردانید، همین‌طور کج می‌روید.
lesson-brake-now = با سرعت { $speed } برای ایستادن { $squares } خانهٔ دیگر لازم دارید. خط‌چین جای ایستادن را نشان می‌دهد. مثلث زرد یعنی زیادی تند است.
lesson-crashed = برخورد! خطتان به دیواره خورد و { $damage } آسیب دیدید. با دکمهٔ «برگشت» بالای برگه، حرکت را پس بگیرید.
lesson-bumped = { $damage } آسیب دیدید، به اندازهٔ سرعتتان، و سر جایتان ماندید. ماشین با بیشتر از ۵ آسیب حذف می‌شود. حالا تا خط پایان بروید.
lesson-wrecked = ۵ زره داشتید و بیشتر از آن آسیب دیدید، پس ماشین حذف شد. آهسته‌تر امتحان کنید.
lesson-spent = { $item } مصرف کردید. هر کدام فقط یک بار کار می‌کند.
lesson-boost-dots = نقطه‌های بیرونی تازه‌اند. علامت برق یعنی توربو. وقتی تندتر بروید، علامت دست هم می‌آید که یعنی ترمز قوی.
lesson-sliding = روی یخ هستید، پس فقط یک نقطه دارید: تکرار همان حرکت.
lesson-took = { $token } گرفتید!
lesson-missile-flying = هر نوبت اول موشکتان پرواز می‌کند. فقط به جایی می‌خورد که حرکتش تمام می‌شود.
lesson-missile-lost = آن موشک از بین رفت. { $left ->
    [0] دیگر موشکی ندارید.
   *[other] { $left } موشک دیگر دارید.
}
lesson-no-missiles = موشکی نمانده است. دوباره شروع کنید و نزدیک هدف سرعت موشک را کم کنید.
lesson-hit = به هدف خورد و ۳ آسیب زد! روغن و مسلسل را در «روش بازی» ببینید.
lesson-passed = آفرین! با { $moves } حرکت تمامش کردید.
lesson-task-left = به خط پایان رسیدید، ولی کار این درس هنوز مانده است. { $task }

## How to play. Each line of a text is a paragraph.

rules-driving = رانندگی
rules-driving-text =
    ماشین (اتومبیل) همیشه روی یک نقطه (رأس) می‌ایستد، یعنی جایی که خط‌های کاغذ همدیگر را قطع می‌کنند. در نوبت شما، ماشینتان حرکت قبلی‌اش را تکرار می‌کند. می‌توانید این حرکت را یک خانه عوض کنید: به شمال، جنوب، شرق یا غرب. نقطه‌های رنگی نشان می‌دهند کجا می‌توانید بروید.
    در شروع، ماشین ایستاده است، پس حرکت اولش یک خانه است. سرعتش کم‌کم زیاد می‌شود و کم‌کم هم پایین می‌آید، پس خیلی قبل از پیچ ترمز کنید. می‌توانید بایستید و همان‌جا هم بمانید.
    سرعت یعنی جمع خانه‌های افقی و عمودی: سه خانه به شرق و یک خانه به شمال یعنی سرعتتان ۴ است.
    در قوانین کلاسیک فرمان هشت‌جهته است: حرکت را کج هم می‌توانید عوض کنید. یعنی به جای ۵ نقطه، ۹ نقطه دارید.
    ترتیب نوبت را با هم انتخاب کنید؛ معمولاً اول کوچک‌ترین نفر بازی می‌کند. هر کس چند ماشین دارد، آن‌ها را پشت سر هم حرکت می‌دهد. هر ماشین هر جای نوبتش می‌تواند از مسابقه کنار بکشد.
rules-crashes = برخورد و آسیب
rules-crashes-text =
    هر حرکت یک خط راست است. اگر این خط حتی یک ذره به دیواره بخورد، برخورد با دیواره حساب می‌شود. لبه‌های جاده، مانع‌ها و لبهٔ برگه همه دیواره‌اند.
    ماشین به اندازهٔ سرعتش آسیب (خسارت) می‌بیند و سر جای قبلی‌اش می‌ایستد. چیزهایی که سر راهش بوده حساب نمی‌شود.
    هر ماشین ۵ زره (ظرفیت خسارت) دارد. همین که آسیبش از زرهش بیشتر شود، حذف می‌شود و از مسیر بیرون می‌رود.
rules-collisions = تصادف
rules-collisions-text =
    می‌توانید از روی ماشین دیگری رد شوید، ولی اگر حرکتتان روی آن تمام شود تصادف می‌کنید. ماشینتان سر جای قبلی‌اش می‌ماند و هر دو ماشین می‌ایستند.
    هر دو آسیب می‌بینند: به اندازهٔ فرق فلش حرکت شما با فلش حرکت آن ماشین. روی کاغذ بشمارید که دو ماشین در نوبت قبل چند خانه با هم فاصله داشتند. آسیب همان‌قدر است.
rules-finishing = رسیدن به پایان
rules-finishing-text =
    در پیست، خط شروع همان خط پایان است و مسابقه ۱ تا ۹ دور دارد. مسیر خطی پایان جداگانه دارد: یک خط یا یک محوطه.
    در جهت فلش از خط بگذرید. رسیدن به خود خط کافی است. مهم نیست بعد از خط پایان چه باشد، حتی دیواره. اگر برعکس از خط رد شوید و برگردید، حساب نمی‌شود.
    اگر مسیر دروازه دارد، در هر دور باید به ترتیب شماره از همهٔ دروازه‌ها بگذرید. در بعضی مسیرها ترتیب آزاد است.
    اولین ماشینی که به خط پایان برسد برنده است و بقیه برای مقام‌های بعدی ادامه می‌دهند. با فتوفینیش، اگر چند ماشین در یک دست برسند، ماشینی جلوتر است که با سهم کمتری از حرکت آخرش به خط رسیده. اگر باز مساوی شد، هر کس نوبتش زودتر بوده جلوتر است.
rules-boosts = ترمز و توربو
rules-boosts-text =
    در قوانین پیشرفته، هر ماشین برای کل مسابقه دو ترمز قوی (ترمز قابل) و دو توربو دارد. نقطهٔ ترمز علامت دست دارد و نقطهٔ توربو علامت برق.
    وقتی راه افتادید، با هر کدام می‌توانید حرکتتان را به جای یک خانه، دو خانه عوض کنید. ترمز قوی باید سرعت را کم کند و توربو زیاد. بوستر موشکی حرکت را سه خانه عوض می‌کند و باید سرعت را زیاد کند.
    حتی اگر به دیواره بخورید، آن وسیله (پاورآپ) مصرف می‌شود. ماشینی که ایستاده نمی‌تواند از این وسیله‌ها استفاده کند.
rules-slicks = سطح لغزنده
rules-slicks-text =
    اگر حرکت قبلی‌تان به سطح لغزنده رسیده باشد یا ماشینتان روی آن باشد، لیز می‌خورید: باید درست همان حرکت را تکرار کنید. فرمان، ترمز و توربو هیچ کمکی نمی‌کنند.
    ماشینی که روی سطح لغزنده ایستاده می‌تواند مثل همیشه راه بیفتد. اگر به دیواره بخورید یا تصادف کنید، دیگر لیز نمی‌خورید.
rules-tokens = ژتون‌ها
rules-tokens-text =
    هر ژتون روی یک نقطه است. اولین ماشینی که درست از روی آن نقطه رد شود یا به آن برسد، ژتون را برمی‌دارد و همان لحظه صاحبش می‌شود. ژتون‌های سلاح در همهٔ قوانین کار می‌کنند. ژتون آچار زره اضافه (تعمیر خسارت) است. هر ژتون یکی از این‌ها را می‌دهد:
rules-garage = گاراژ
rules-garage-text =
    اول مسیر را انتخاب می‌کنید. بعد هر بازیکن در گاراژ (طراحی اتومبیل) ماشین‌هایش را می‌سازد. هر بازیکن برای همهٔ ماشین‌هایش ۱۰۰ هزار تومان دارد، به‌اضافهٔ پس‌اندازش.
    ماشین گاراژ فقط چیزهایی را دارد که برایش بخرید. بدون زره، با اولین ضربه حذف می‌شود. چهار وسیلهٔ آخر را فقط در قوانین مأمور مخفی می‌فروشند.
rules-price = { $ware }: { $price } هزار تومان
rules-agents = مأمور مخفی
rules-agents-text =
    در قوانین مأمور مخفی (جیمزباندطور)، نوبت شما سه بخش دارد. اول موشک‌هایتان حرکت می‌کنند، به همان ترتیبی که شلیک کرده‌اید. بعد می‌توانید موشک شلیک کنید و روغن بپاشید. آخر هم خودتان حرکت می‌کنید.
    موشک از ماشین شما و با حرکت قبلی آن راه می‌افتد و همان لحظه پرواز می‌کند. مثل ماشینی است که توربویش تمام نمی‌شود، و سطح‌های لغزنده، ژتون‌ها و خط‌ها روی آن اثری ندارند. اگر حرکتش روی ماشینی تمام شود یا حرکت ماشینی روی آن، آن ماشین ۳ آسیب می‌بیند، حتی اگر مال خودتان باشد. اگر موشک به دیواره بخورد، روی موشک دیگری بنشیند یا ماشینتان از مسابقه بیرون برود، موشک از بین می‌رود.
    روغن‌پاش، دو قدم پشت ماشینی که حرکت کرده، سه در سه خانه را لغزنده می‌کند. روغن تا آخر مسابقه می‌ماند و حتی وقتی سطح‌های لغزنده خاموش‌اند اثر دارد.
    مسلسل رو به عقب است و تیرش تمام نمی‌شود. بعد از هر حرکت، آن ماشین و هر حریفی که روی یکی از هشت نقطهٔ دورش باشد به هم شلیک می‌کنند، مگر اینکه بینشان دیواره باشد. هر مسلسل به ماشین پشت سرش یک آسیب می‌زند. مسلسل به هم‌تیمی‌ها شلیک نمی‌کند.
rules-teams = مسابقهٔ تیمی و جام
rules-teams-text =
    هر بازیکن می‌تواند چند ماشین داشته باشد و بازیکن‌ها می‌توانند با هم تیم شوند. ماشین اول ۳ امتیاز می‌گیرد، دومی ۲ و سومی ۱ امتیاز. تیمی که بیشترین امتیاز را دارد برنده است. اگر مساوی شد، تیمی می‌برد که ماشینش مقام بهتری آورده.
    جام قهرمانی چند مسابقهٔ پشت سر هم است که امتیازهایشان را جمع می‌زنید. وسیله‌ها و آسیب‌ها به مسابقهٔ بعد نمی‌روند. جایزه‌ها و پول ژتون‌ها برای گاراژ مسابقهٔ بعد می‌مانند. اگر همه قبول کنند، پولی هم که خرج نکرده‌اید می‌ماند.
rules-riverboats = قایق‌رانی
rules-riverboats-text =
    قایق مثل ماشین حرکت می‌کند و با شش کیسه زغال‌سنگ (ذغال سنگ) راه می‌افتد. هر بار که از یکی از هشت جهت قطب‌نما به جهت دیگری بپیچید، یک کیسه می‌سوزد. بدون زغال‌سنگ فقط آهسته می‌شود پیچید: وقتی سرعت قبلی یا جدید ۱ یا کمتر است، چیزی نمی‌سوزد.
    اگر ضلع کوتاه حرکت از نصف ضلع بلندش کمتر باشد، جهت حرکت همان جهت ضلع بلند است: پنج خانه به شرق و دو خانه به جنوب یعنی شرق، ولی دو خانه به شرق و یک خانه به جنوب یعنی جنوب شرقی.
    انبار زغال‌سنگ مخزن قایق را تا شش کیسه پر می‌کند و برای قایق بعدی سر جایش می‌ماند. مسافرها را مثل ژتون برمی‌دارید، هر قایق دو نفر. فقط قایقی که دو مسافر دارد می‌تواند مسابقه را تمام کند.
rules-house = قانون‌های خانگی
rules-house-text =
    این قانون‌ها مسابقه را عادلانه‌تر و دوستانه‌تر می‌کنند، و تا انتخابشان نکنید خاموش‌اند. بازی خانوادگی یک نوبت تعمیر و بازی عادلانه دارد.
    تعمیر: هیچ ماشینی با آسیب برای همیشه حذف نمی‌شود. ماشینی که باید حذف می‌شد، موشک‌های در پروازش را از دست می‌دهد و بدون آسیب سر جایش می‌ایستد. بعد، هر قدر قرار گذاشته‌اید، یک تا سه نوبت بازی نمی‌کند. تا وقتی نوبتی از تعمیرش مانده آسیب نمی‌بیند، ولی می‌شود با آن تصادف کرد و مسلسلش هم کار می‌کند. نوبت تعمیر حرکت حساب نمی‌شود. کناره‌گیری همچنان برگشت ندارد.
    آتش‌بس: در چند دست اول، هر قدر قرار گذاشته‌اید، کسی موشک شلیک نمی‌کند و روغن نمی‌پاشد، و مسلسل‌ها هم ساکت‌اند.
    آوانس: می‌توانید به یک بازیکن زره، ترمز قوی و توربوی اضافه بدهید. هر ماشین او این‌ها را علاوه بر چیزهایی دارد که قانون یا گاراژ به آن می‌دهد.
    بازی عادلانه یعنی فتوفینیش، سه دست آتش‌بس، و جاهای شروعی که ترتیب نوبت را جبران می‌کنند. در مسابقهٔ دوباره و در هر مسابقهٔ جام، کسی که اول حرکت می‌کرد آخر حرکت می‌کند.
    در جام قهرمانی می‌شود پول را به عقب‌مانده‌ها داد: آن وقت جایزهٔ اول به نفر آخر جدول می‌رسد.
rules-readings = روش ما
rules-readings-text =
    این چند نکته را هر کس یک جور بازی می‌کند. در ریس‌ترک این‌طور است.
    در «بیشتر از پنج» آسیب‌ها را می‌شماریم، نه برخوردها را؛ پس یک برخورد با سرعت ۶ یعنی حذف. برای بچه‌های کوچک‌تر می‌شود زره را بیشتر یا نامحدود کرد.
    سطح‌های لغزنده و ژتون‌ها در هر مسیری که باشند حساب می‌شوند، حتی در قوانین مبتدی. می‌شود خاموششان کرد.
    هر ماشین می‌تواند هر وسیله‌ای را کنار وسیله‌های دیگر داشته باشد. هر روغن‌پاش و هر بوستر یک بار کار می‌کند.
    مسلسل‌ها خودشان شلیک می‌کنند، چون هیچ‌کس به حریفش رحم نمی‌کند.
    اگر روی خطی که ماشین قبلاً رفته روغن بپاشید، برای آن حرکت حساب نمی‌شود. ماشین فقط وقتی لیز می‌خورد که روی روغن باشد یا بعداً به آن برسد.
    در جام قهرمانی، اگر امتیازها مساوی شد، تیمی می‌برد که در یکی از مسابقه‌ها مقام بهتری آورده. اگر باز مساوی شد، بهترین مقام بعدی را نگاه می‌کنیم.

## The vector view

way = { $words }
    .vectors = { $pair }
pair-unreadable = «{ $text }» دو عدد نیست
pair-not-whole = «{ $text }» عدد صحیحی با اندازهٔ حداکثر { $limit } نیست
notation-pairs = زوج مرتب
notation-columns = بردار ستونی
chart-axes = سرعت در هر حرکت
vectors = نمای برداری
vectors-options = گزینه‌های نمای برداری
vectors-ask = بپرس ماشین به کجا می‌رسد
vectors-velocity = بردار سرعت
vectors-change = تغییر
vectors-new-velocity = بردار سرعت جدید
vectors-lands-on = می‌رسد به
vectors-lands-from = از { $from } به
vectors-type = تغییر را بنویسید
vectors-type-point = به کجا می‌رسد؟
vectors-unreadable = دو عدد بنویسید، شرق و شمال: { $cause }.
vectors-sum = بردار سرعت { $velocity } با تغییر { $change } می‌شود { $sum }. ماشین به { $at } می‌رسد.
vectors-now = ماشین در { $at } است و بردار سرعتش { $velocity } است.
vectors-change-target = تغییر { $change }
vectors-right = درست است: به { $at } می‌رسد.
vectors-wrong = آنجا نه. بردار سرعت جدید، یعنی { $velocity }، را با مکان { $from } جمع کنید: می‌شود { $at }.
vectors-question = ماشین به کجا می‌رسد؟
hint-pick-change = یکی از نقطه‌های دور ماشین را برای تغییر انتخاب کنید، یا T را بزنید و آن را بنویسید.
    .touch = برای انتخاب تغییر، دو بار روی یکی از نقطه‌های دور ماشین بزنید.
hint-landing = ماشین به کجا می‌رسد؟ روی آن نقطه کلیک کنید، یا T را بزنید و آن را بنویسید. با Esc تغییر دیگری انتخاب کنید.
    .touch = ماشین به کجا می‌رسد؟ روی آن نقطه بزنید.
present = نمایش برای کلاس

## Worksheets

classroom = کلاس درس
classroom-track = مسیر: { $track }
classroom-choose-track = یا یک مسیر انتخاب کنید…
worksheets = کاربرگ‌ها
worksheets-key = پاسخ‌نامه
worksheets-for-pupils = برگه‌های دانش‌آموزان
worksheets-pupils = تعداد دانش‌آموزان
worksheets-set = شمارهٔ مجموعه
worksheets-summary = { $count } صفحه؛ بهترین ممکن در همه { $number } است
hint-worksheets = هر دانش‌آموز مسیر دیگری می‌گیرد. با همین شماره، همین مجموعه و پاسخ‌نامه‌اش دوباره ساخته می‌شود.
worksheet-title = کاربرگ { $number }
worksheet-heading = مسابقه با بردارها
worksheet-name = نام
worksheet-level = سطح { $number }
worksheet-set = مجموعهٔ { $number }
worksheet-level-one = جمع بردارها، با عبارت‌های آماده.
worksheet-level-two = جمع و تفریق، از روی متن و از روی مکان‌ها.
worksheet-level-three = حل وارونه، از نتیجه به حرکت.
worksheet-id-form = شمارهٔ کاربرگ شش رقم دارد
worksheet-id-unknown = کاربرگی با این شماره نیست. رقم‌ها را دوباره ببینید
worksheet-rule-axes = عدد اول هر بردار شرق است و عدد دوم شمال. غرب و جنوب منفی‌اند.
worksheet-rule-sums = در هر حرکت، تغییر را با بردار سرعت جمع کنید. بعد بردار سرعت جدید را با مکان جمع کنید.
worksheet-rule-four = تغییر یا صفر است یا یک خانه به شرق، غرب، شمال یا جنوب.
worksheet-rule-eight = تغییر یا صفر است یا یک خانه به یکی از هشت جهت.
worksheet-rule-wall = اگر حرکت به دیواره بخورد، ماشین سر جایش می‌ماند و بردار سرعتش صفر می‌شود. نقطه‌های سیاهِ کنار دیواره هنوز روی جاده‌اند.
worksheet-rule-finish = همین که به خط پایان برسید، تمام است. دیوارهٔ بعد از آن حساب نیست.
worksheet-task = از نقطهٔ ۰ تا خط پایان برانید. هر حرکت را بکشید و اینجا بنویسید. با { $limit } حرکت می‌توانید؟
worksheet-task-key = یکی از سریع‌ترین راه‌ها، با { $limit } حرکت. راه‌های دیگری هم ممکن است همین‌قدر سریع باشند: داور هر راهی را بررسی می‌کند.
exercise-numbered = { $number }. { $name }
exercise-answer = پاسخ:
exercise-go-on-title = از اینجا ادامه دهید
exercise-go-on-sums = تغییر را با بردار سرعت جمع کنید. بعد حاصل را با مکان جمع کنید تا ببینید ماشین به کجا می‌رسد.
exercise-go-on = ماشینی در { $at } بردار سرعت { $velocity } دارد و تغییر { $change } را انتخاب می‌کند. بردار سرعت جدید و بعد مکان جدیدش را پیدا کنید.
exercise-go-on-to = ماشینی در { $at } بردار سرعت { $velocity } دارد و می‌خواهد به { $target } برسد. بردار سرعت جدید و بعد تغییر لازم را پیدا کنید.
exercise-table-title = جدول را کامل کنید
exercise-table = هر ردیف، حرکتِ بعد از ردیف بالایی است.
exercise-illegal-title = حرکت غیرمجاز را پیدا کنید
exercise-illegal-velocities = ماشینی از حالت سکون با این بردارهای سرعت راه می‌افتد. کدام حرکت خلاف قانون است و چرا؟
exercise-illegal-positions = ماشینی از حالت سکون راه می‌افتد و به این مکان‌ها می‌رسد. کدام حرکت خلاف قانون است و چرا؟
exercise-illegal-answer = حرکت { $number }: بردار سرعت از { $before } به { $after } می‌رسد. یعنی تغییر { $change }، که مجاز نیست.
exercise-stop-title = تا ایستادن چقدر راه است؟
exercise-stop = ماشینی بردار سرعت { $velocity } دارد. از حرکت بعدی، هر بار یکی از سرعتش کم می‌کند. چند خانهٔ دیگر جلو می‌رود؟
exercise-stop-answer = {"\u2066"}{ $line } = { $limit }{"\u2069"} خانه.
exercise-stop-within = ماشینی فقط { $limit } خانهٔ دیگر به شرق جا دارد. از حرکت بعدی، هر بار یکی از سرعتش کم می‌کند. سرعتش الان حداکثر چند می‌تواند باشد؟
exercise-stop-within-answer = سرعت { $number }، چون {"\u2066"}{ $line } = { $distance }{"\u2069"}. با یکی بیشتر، { $other } خانه لازم است.
exercise-add-title = حرکت‌ها را جمع کنید
exercise-add = این حرکت‌ها را جمع کنید. بعد حاصل را با نقطهٔ شروع جمع کنید تا مکان فعلی ماشین پیدا شود.
exercise-add-missing = حرکتِ جاافتاده را پیدا کنید. بعد حاصل جمع را با نقطهٔ شروع جمع کنید تا مکان فعلی ماشین پیدا شود.

## The referee

referee = داور
referee-id = شمارهٔ شش‌رقمی کاربرگ
referee-bad-id = این شماره درست نیست: { $cause }.
referee-begin = شمارهٔ بالای کاربرگ را بنویسید یا یک مسیر انتخاب کنید. بعد روی نقطه‌های راهِ ماشین کلیک کنید، یا جدول حرکت‌هایش را بنویسید یا بچسبانید.
referee-log = جدول حرکت‌ها
referee-log-about = در هر خط دو عدد: اول شرق، بعد شمال. مکان‌ها از نقطهٔ شروع آغاز می‌شوند. از یک جدول کامل فقط مکان‌ها بررسی می‌شود.
referee-positions = مکان‌ها
referee-velocities = بردارهای سرعت
referee-changes = تغییرها
referee-start-place = نقطهٔ شروع ماشین
referee-open = باز کردن فایل CSV…
referee-take-back = برداشتن آخرین ردیف
referee-clear = پاک کردن جدول
referee-unreadable = خوانده نمی‌شود: { $cause }.
referee-first-point = روی نقطهٔ شروع ماشین و بعد روی هر نقطه‌ای که به آن رسیده کلیک کنید.
    .touch = روی نقطهٔ شروع ماشین و بعد روی هر نقطه‌ای که به آن رسیده بزنید.
referee-no-mistake = همهٔ حرکت‌ها مجازند.
referee-no-more = بعد از این { $count } اشتباه، اشتباه دیگری نیست.
referee-go-on = گذشتن از این اشتباه
referee-first-again = اولین اشتباه
referee-as-race = باز کردن مثل مسابقه
referee-finished = ماشین با { $moves } حرکت به پایان می‌رسد.
referee-unfinished = بعد از { $moves } حرکت، ماشین هنوز به پایان نرسیده است.
referee-wrecked = آسیبِ حرکت { $number } ماشین را از مسابقه بیرون می‌کند.
referee-crashes = { $count } برخورد دارد، در حرکت { $number }.
referee-lost = یعنی { $lost } حرکت بیشتر از بهترین ممکن، که { $number } است.
referee-is-par = این بهترین ممکن است: کسی زودتر نمی‌رسد.
referee-par = بهترین ممکن { $number } است.
referee-surplus = { $count } ردیفِ بعد از پایان حساب نشده است.
referee-no-garage = جدول نمی‌گوید چه خریده شده؛ پس ماشین با زره، ترمز قوی و توربوی داده‌شده داوری می‌شود
referee-nothing-to-save = نقطهٔ شروع اشتباه است؛ پس مسابقه‌ای ذخیره نشد
hint-referee = روی نقطه‌های راه کلیک کنید، آن‌ها را بنویسید یا جدولی را از صفحه‌گسترده بچسبانید.
    .touch = به ترتیب روی نقطه‌های راه بزنید.
hint-referee-point = { $at }
compass-east = شرق
compass-west = غرب
compass-north = شمال
compass-south = جنوب
fault-not-a-place = ماشین از { $at } شروع کرده، که جای شروع نیست.
fault-upside-down = عدد دوم از پایین شمرده می‌شود، نه از بالا.
fault-swapped = اول شرق می‌آید و بعد شمال.
fault-too-large = حرکت { $number } سرعت را { $squares } خانه به { $name } تغییر می‌دهد؛ فقط ۱ خانه مجاز است.
fault-diagonal = حرکت { $number } سرعت را هم به { $name } و هم به { $other } تغییر می‌دهد؛ فقط یکی از این دو مجاز است.
fault-velocities = بردار سرعت از { $before } به { $after } می‌رسد.
fault-none-left = حرکت { $number } { $item } می‌خواهد، ولی ماشین دیگر ندارد.
fault-sliding = حرکت { $number } باید تکرار حرکت قبلی باشد، چون ماشین دارد لیز می‌خورد.
fault-through-wall = حرکت { $number } به دیواره می‌خورد. پس ماشین در { $at } می‌ماند و دوباره از حالت سکون راه می‌افتد.
fault-car-is-out = حرکت { $number } بعد از آن است که ماشین با آسیب از مسابقه بیرون رفته.
fault-allowed = نقطه‌های مجاز: { $points }.
fault-none-allowed = برای نخوردن به دیواره دیگر دیر بود.
limit-log = جدول حرکت‌ها حداکثر { $limit } ردیف دارد
log-empty = هیچ حرکتی در آن نیست
log-no-header = خط { $line }: { $cause }. در جدول، نام ستون‌ها را x و y بگذارید
log-two-columns = نام دو ستون «{ $name }» است. هر جدول برای یک ماشین است
log-out-of-order = حرکت { $number } بعد از حرکت { $other } آمده است
log-too-many-cells = این ردیف بیشتر از سرستون‌ها خانه دارد

## A tournament

tournament = جام کلاس
tournament-names = کلاس ({ $number })
tournament-names-about = فهرست کلاس را بچسبانید، هر نام در یک خط؛ یا نام‌ها را یکی‌یکی اضافه کنید.
tournament-add-name = یک نام، و بعد Enter
tournament-paste = چسباندن فهرست
tournament-clear = برداشتن همهٔ نام‌ها
tournament-too-many = جام کلاس حداکثر { $limit } نام دارد.
tournament-heat-size = ماشین‌های هر گروه
tournament-plan = { $count } گروه؛ { $number } نفر در مسابقهٔ آخر.
tournament-draw = قرعه‌کشی گروه‌ها
tournament-add-places = افزودن جای شروع
tournament-no-room = برای بیشتر از این جا نیست. مسیر پهن‌تر یا گروه‌هایی با اندازهٔ دیگر انتخاب کنید.
tournament-open = باز کردن جام ذخیره‌شده…
tournament-save = ذخیرهٔ جام کلاس
tournament-saved = ذخیره شد
tournament-export = خروجی CSV…
tournament-new = جام تازه
tournament-replace-title = این جام کنار گذاشته شود؟
tournament-replace-detail = به این شکل ذخیره نشده است؛ پس نتیجه‌هایش از دست می‌رود.
tournament-replace = بله، کنار بگذار
tournament-heat = گروه { $number }
tournament-final = فینال
tournament-final-waits = برنده‌های گروه‌ها و بعد سریع‌ترین‌های بقیه، وقتی همهٔ نتیجه‌ها وارد شد.
tournament-taken = نتیجه‌ها در جدول ثبت شد.
tournament-go-on = برگشت به جام
tournament-here = { $name }: مسابقه روی همین صفحه
tournament-on-phones = { $name }: مسابقه با گوشی‌ها
tournament-moves-of = { $other }: حرکت‌های { $name }
tournament-mark-out = { $other }: { $name } به پایان نرسید
tournament-moves-hint = حرکت
tournament-out = نرسید
tournament-moves = { $moves } حرکت
tournament-unfinished = به پایان نرسید
tournament-stranger = در این مسابقه دانش‌آموزی به نام { $player } نیست. نتیجه را دستی وارد کنید: { $result }.
tournament-table = جدول در { $track }
tournament-place = رتبه
tournament-name = نام
tournament-heat-column = گروه
tournament-in-heat = در گروه
tournament-in-final = در فینال
hint-tournament-names = با Ctrl+V فهرست کلاس را بچسبانید. برای برداشتن یک نام رویش کلیک کنید.
    .touch = برای برداشتن یک نام رویش بزنید.
hint-tournament = هر گروه روی همین صفحه یا با گوشی مسابقه می‌دهد؛ یا تعداد حرکت‌ها را از روی کاغذ بنویسید. هر نتیجه همان لحظه نگه داشته می‌شود.
file-is-tournament = این فایل یک جام کلاس است و فقط در پنجره باز می‌شود
file-pupil-count = جام کلاس از ۲ تا { $limit } دانش‌آموز دارد
file-heat-size = گروه { $number } خالی است یا بیشتر از { $limit } دانش‌آموز دارد

## The classroom’s commands

help-worksheets = چاپ کاربرگ برای کلاس: برای هر دانش‌آموز مسیری دیگر، با تمرین
help-key = پاسخ‌نامه هم در این PDF نوشته شود
help-sheet-count = تعداد دانش‌آموزان
help-set-seed = شمارهٔ مجموعه. همان شماره همان کاربرگ‌ها را می‌دهد
help-exercise-level = سطح تمرین‌ها، از ۱ تا ۳
help-vectors = شکل نوشتن بردارها: pairs یا columns
help-mark = داوری مسابقهٔ یک ماشین از روی جدول حرکت‌هایش
help-track-or-sheet = یک مسیر، یا شمارهٔ یک کاربرگ
help-log = فایل CSV که ستون‌های x و y آن مکان‌های ماشین‌اند؛ شمال رو به بالا و اول نقطهٔ شروع
help-mark-output = مسابقه تا اولین اشتباه ذخیره شود
terminal-key-over-sheets = پاسخ‌نامه باید در فایلی غیر از کاربرگ‌ها باشد
