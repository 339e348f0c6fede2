
refusal-not-your-turn = نوبت شما نیست.
refusal-host-only = این کار را فقط میزبان می‌تواند بکند.
refusal-placing = ماشین‌ها هنوز دارند جای شروعشان را انتخاب می‌کنند.
refusal-shopping = بازیکن‌ها هنوز در گاراژند.
refusal-racing = مسابقه شروع شده است.
refusal-purchases = این خریدها با ماشین‌های بازیکن جور نیست.
refusal-nothing-to-take-back = چیزی برای پس گرفتن نیست.
refusal-not-over = مسابقه هنوز تمام نشده است.
refusal-no-next-race = مسابقهٔ دیگری نمانده است.
setup-no-passengers = «{ $track }» مسافر کافی ندارد. هر قایق دو مسافر می‌خواهد. یک رودخانه انتخاب کنید، یا قانون‌ها را عوض کنید.
