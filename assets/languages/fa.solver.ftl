
status-armour-broken = آسیب { $damage }، زره فقط { $armour }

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
