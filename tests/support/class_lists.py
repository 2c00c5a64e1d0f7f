"""One small class, as each system exports it."""

import io

import openpyxl

from ceo_core.features.classroom.course import class_list, courses

CLASS = [("00417", "Ada Lovelace"), ("00418", "José García Márquez"), ("A0419", "Wei Wang")]

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Warm-up (8812),Final Score
,,,,,Manual Posting,
    Points Possible,,,,,100.00,(read only)
"Lovelace, Ada",71,00417,alovelace,Morning,88.50,88.50
"García Márquez, José",72,00418,jgarcia,Morning,,
"Wang, Wei",73,A0419,wwang,Evening,70.00,70.00
"Student, Test",99,,5c1f0e7a,Morning,,
""".encode()
MOODLE = """\
"First name","Last name","ID number",Institution,"Email address",Groups
Ada,Lovelace,00417,,ada@example.edu,Morning
José,"García Márquez",00418,,jose@example.edu,Morning
Wei,Wang,A0419,,wei@example.edu,Evening
""".encode("utf-8-sig")
MOODLE_GERMAN = """\
Vorname;Nachname;ID-Nummer;E-Mail-Adresse;Gruppen
Ada;Lovelace;00417;ada@example.edu;Morning
José;García Márquez;00418;jose@example.edu;Morning
Wei;Wang;A0419;wei@example.edu;Evening
""".encode("cp1252")
BLACKBOARD = """\
"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Warm-up [Total Pts: 100 Score] |5531"
"Lovelace"\t"Ada"\t"alovelace"\t"00417"\t""
"García Márquez"\t"José"\t"jgarcia"\t"00418"\t""
"Wang"\t"Wei"\t"wwang"\t"A0419"\t""
"Hopper_PreviewUser"\t"Grace"\t"ghopper_previewuser"\t""\t""
""".encode("utf-16")
BRIGHTSPACE = """\
OrgDefinedId,Username,Last Name,First Name,Email,End-of-Line Indicator
#00417,#alovelace,Lovelace,Ada,ada@example.edu,#
#00418,#jgarcia,García Márquez,José,jose@example.edu,#
#A0419,#wwang,Wang,Wei,wei@example.edu,#
""".encode()
PLAIN = "\n".join(["id,name", *map(",".join, CLASS)]).encode()


def workbook():
    """With a title, and with one id as a number whose zeros are only its format."""
    book, out = openpyxl.Workbook(), io.BytesIO()
    for row in [["Strategy, autumn"], [], ["Student number", "Full name"], *CLASS]:
        book.active.append(row)
    book.active["A4"].value, book.active["A4"].number_format = 417, "00000"
    book.save(out)
    return out.getvalue()


def read(data):
    sheet = class_list.open_list(data.encode() if isinstance(data, str) else data)
    return class_list.read_list(sheet, class_list.guess_columns(sheet))


def course_with(data):
    course = courses.create_course("Strategy")
    courses.save_list(course.id, read(data).listing)
    return courses.load_course(course.id)
