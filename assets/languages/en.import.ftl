
import-cancelled = the import was cancelled
import-not-text = { $cause }. If it is a text file, save it again as UTF-8
import-tangled-outline = its filled shape is too tangled or too jagged to be a road
import-perhaps-thousands = “{ $number }” and numbers like it were read as having decimals. If that mark sets off thousands, save the table without it
limit-xml = it has more than the limit of { $nodes } XML tags and texts, or of { $attributes } attributes
limit-entities = its XML entities refer to each other, or come to more than the limit of { $megabytes } MB
limit-geojson = it has more than the limit of { $limit } values for a GeoJSON file
limit-edges = the edges of its road are longer than the limit of { $limit } squares
generator-cancelled = Making the track was cancelled.
limit-styles = it has more style rules than the limit of { $limit } for a drawing with so many shapes
