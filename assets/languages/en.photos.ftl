import-unknown-picture = it is not a picture in PNG, JPEG, WebP, BMP or PPM
import-heic = it is a HEIC photo, which Racetrack cannot read. Export it as a JPEG, or take a screenshot of it. On an iPhone, Settings > Camera > Formats > Most Compatible makes new photos JPEGs
import-thin-road = the road is drawn very narrow, so only its middle was kept
