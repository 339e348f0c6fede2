import-unknown-picture = این فایل تصویر PNG، JPEG، WebP، BMP یا PPM نیست
import-heic = این عکس HEIC است و ریس‌ترک نمی‌تواند آن را بخواند. آن را با قالب JPEG ذخیره کنید یا از آن اسکرین‌شات بگیرید. در آیفون با Settings > Camera > Formats > Most Compatible عکس‌های تازه JPEG می‌شوند
import-thin-road = جاده خیلی باریک کشیده شده، پس فقط خط وسطش را نگه داشتیم
