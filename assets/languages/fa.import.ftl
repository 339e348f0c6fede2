
import-cancelled = وارد کردنش لغو شد
import-not-text = { $cause }. اگر فایل متنی است، دوباره با UTF-8 ذخیره‌اش کنید
import-tangled-outline = شکل توپُرش آن‌قدر درهم یا دندانه‌دار است که جاده نمی‌شود
import-perhaps-thousands = «{ $number }» و عددهای مثل آن اعشاری خوانده شدند. اگر این علامت هزارها را جدا می‌کند، جدول را بدون آن ذخیره کنید
limit-xml = بیشتر از { $nodes } برچسب و متن XML یا بیشتر از { $attributes } ویژگی دارد
limit-entities = نام‌های کوتاه (entity) در XML آن تودرتو هستند، یا از { $megabytes } مگابایت بیشتر می‌شوند
limit-geojson = بیشتر از { $limit } مقدار دارد، و این برای فایل GeoJSON زیاد است
limit-edges = لبه‌های جاده‌اش از { $limit } خانه بلندتر است
generator-cancelled = ساختن مسیر لغو شد.
limit-styles = بیشتر از { $limit } سبک (style) دارد، و این برای نقاشی‌ای با این‌همه شکل زیاد است
