"""What the columns of a class list are called, in each system and in Moodle's main languages."""

import unicodedata
from typing import Literal

from ceo_core.features.classroom.course.students import IdKind, System

Meaning = IdKind | Literal["given", "family", "name", "section"]

# Where a list has two columns of one meaning, the one that comes first here is used.
_HEADINGS: dict[Meaning, str] = {
    "number": """
        sis user id, orgdefinedid, student id, id number, student number, student no,
        matriculation number, matric number, matric no, registration number, roll number, roll no,
        enrollment number, candidate number, id nummer, matrikelnummer, numéro d'identification,
        numéro étudiant, número de id, número de identificación, número de identificação,
        identificativo, codice identificativo, matricola, matrícula, studentnummer, numer id,
        numer albumu, tunnistenumero, индивидуальный номер, kimlik numarası, öğrenci no, 学号, 學號,
        学籍番号, idナンバー, idナンバ, 학번, id, user id, number""",
    "username": """
        sis login id, username, login id, login, netid, anmeldename, benutzername,
        nom d'utilisateur, nombre de usuario, nome de usuário, nome de utilizador,
        identificação de usuário, nome utente, gebruikersnaam, nazwa użytkownika, användarnamn,
        логин, kullanıcı adı, 用户名, ユーザ名""",
    "email": """
        email address, email, student email, mail, e mail adresse, adresse de courriel, courriel,
        dirección de correo, dirección email, correo electrónico, correo, endereço de email,
        indirizzo email, e mailadres, adres e mail, e postadress, e postadresse, sähköpostiosoite,
        адрес электронной почты, e posta adresi, 电子邮件地址, 电子邮件, メールアドレス,
        이메일 주소""",
    "integration": "integration id",
    "given": """
        first name, given name, given names, forename, first, vorname, prénom, nombre, nombres,
        nome, voornaam, imię, förnamn, fornavn, etunimi, křestní jméno, имя, ad, adı, 名, 이름""",
    "family": """
        last name, surname, family name, last, nachname, familienname, nom de famille, nom,
        apellido s, apellido, sobrenome, apelido, cognome, achternaam, nazwisko, efternamn,
        etternavn, efternavn, sukunimi, příjmení, фамилия, soyad, soyadı, 姓, 성""",
    "name": """
        full name, student name, name, student, vollständiger name, nom complet, nombre completo,
        nome completo, naam, фио, 姓名, 氏名""",
    "section": """
        section, sections, groups, group, class, gruppen, gruppe, groupes, groupe, grupos, grupo,
        gruppi, groepen, grupy, grupper, ryhmät, группы, gruplar, 小组, グループ""",
}


def key(heading: str) -> str:
    """A heading without its letter case, accents, spaces and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", heading).casefold()))


MEANINGS: dict[str, Meaning] = {
    key(heading): meaning for meaning, text in _HEADINGS.items() for heading in text.split(",")
}


def system_of(keys: set[str]) -> System | None:
    """The system that exports these headings, if they are one system's."""
    if keys & {"sisloginid", "sisuserid"} or {"student", "id", "section"} <= keys:
        return "Canvas"
    if keys & {"orgdefinedid", "endoflineindicator"}:
        return "Brightspace"
    if {"username", "lastname", "studentid"} <= keys or {"username", "lastaccess"} <= keys:
        return "Blackboard"
    if {"given", "family", "email"} <= {MEANINGS.get(heading) for heading in keys - {"email"}}:
        return "Moodle"
    return None
